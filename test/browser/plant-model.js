// A plant in memory, on a clock of its own: a pump, a broker, and a link to each station.

/** Numbers from 0 to 1, the same for the same seed. */
export function seeded(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    const mixed = Math.imul(state ^ (state >>> 15), state | 1);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** The page's clock. While the page hangs, time goes on and nothing runs. */
export class PageClock {
  time = 0;
  hangsUntil = 0;
  #appointments = new Set();

  get hangs() {
    return this.time < this.hangsUntil;
  }

  now() {
    return this.time;
  }

  after(milliseconds, callback) {
    const appointment = { due: this.time + milliseconds, callback };
    this.#appointments.add(appointment);
    return () => this.#appointments.delete(appointment);
  }

  nextFrame(callback) {
    return this.after(16, callback);
  }

  runTimers() {
    const passed = [...this.#appointments].filter(({ due }) => due <= this.time);
    for (const appointment of passed.sort((a, b) => a.due - b.due))
      if (this.#appointments.delete(appointment)) appointment.callback();
  }
}

/** Hands things over in order, each no sooner than its delay. */
class Queue {
  #items = [];

  constructor(clock) {
    this.clock = clock;
  }

  add(delay, deliver) {
    this.#items.push({ due: this.clock.time + delay, deliver });
  }

  run() {
    while (this.#items[0]?.due <= this.clock.time) this.#items.shift().deliver();
  }

  clear() {
    this.#items = [];
  }
}

export class Pump {
  on = false;
  delay = 0;
  /** Whether it misses the command that it is given. */
  misses = () => false;
  /** The id of each command that has reached it, and the station behind each change of its state. */
  received = [];
  changes = [];
  links = [];

  constructor(clock, reportInterval) {
    Object.assign(this, { clock, reportInterval, work: new Queue(clock) });
  }

  take({ id, value }, station) {
    this.received.push(id);
    if (this.misses()) return;
    this.work.add(this.delay, () => {
      if (value !== this.on) this.changes.push(station);
      this.on = value;
      this.report();
    });
  }

  report() {
    for (const link of this.links) link.report();
  }

  run() {
    this.work.run();
    if (this.clock.time % this.reportInterval === 0) this.report();
  }
}

/** Like TCP, it loses nothing while it lasts, and may still deliver what a page wrote before closing. */
export class Link {
  delay = 0;
  stalledUntil = 0;
  /** How many of the pump's changes the page has been told of. */
  changesSeen = 0;
  #page;

  constructor(pump, station) {
    const { clock } = pump;
    Object.assign(this, { pump, station, clock, up: new Queue(clock), down: new Queue(clock) });
    pump.links.push(this);
  }

  /** For `defineSource`. A broker drops a client's old session when that connects again. */
  connect(page) {
    if (this.clock.time < this.stalledUntil) throw new Error('The server cannot be reached.');
    this.drop();
    this.#page = page;
    return {
      subscribe: () => this.up.add(this.delay, () => this.report({ retained: true })),
      ping: () => this.up.add(this.delay, () => this.down.add(this.delay, page.alive)),
      send: (command) => this.up.add(this.delay, () => this.pump.take(command, this.station)),
    };
  }

  report(info) {
    const [page, { on, changes }] = [this.#page, this.pump];
    const count = changes.length;
    this.down.add(this.delay, () => {
      if (!page || page.signal.aborted) return;
      this.changesSeen = count;
      page.receive('status', 'online', info);
      page.receive('state', on, info);
    });
  }

  drop() {
    this.up.clear();
    this.down.clear();
    this.#page?.close('The connection was lost.');
  }

  run() {
    if (this.clock.time < this.stalledUntil) return;
    this.up.run();
    if (!this.clock.hangs) this.down.run();
  }
}
