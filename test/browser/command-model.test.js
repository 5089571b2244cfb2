import { ContextProvider } from '@lit/context';
import { expect } from 'chai';
import {
  defineSource,
  setClock,
  settled,
  systemClock,
  TagStore,
  tagStoreContext,
} from 'cgi-elements';
import { failuresIn, inside, notice, status, within } from './control-support.js';
import { mouse } from './operator.js';
import { Link, PageClock, Pump, seeded } from './plant-model.js';
import { afterTest, dismissCommands, insert, unique } from './support.js';

const SEEDS = 40;
const MOVES = 24;
const TICK = 50;

function openStation(name, pump) {
  const [store, link, type] = [new TagStore(), new Link(pump, name), unique('model')];
  defineSource(type, { connect: (page) => link.connect(page) });
  const root = insert('');
  new ContextProvider(root, { context: tagStoreContext, initialValue: store }).hostConnected();
  afterTest(() => dismissCommands(store));
  // The pump ignores the expiry, which is only there to give each command an id.
  root.innerHTML = `<cgi-source type="${type}" status-topic="status" write-expiry="1h">
      <cgi-tag name="${name}" type="boolean" topic="state" write-topic="set"></cgi-tag>
    </cgi-source>
    <div style="height: 150px">
      <cgi-button label="Start" tag="${name}"></cgi-button>
      <cgi-button label="Stop" tag="${name}" value="false"></cgi-button>
      <cgi-switch label="Pump" tag="${name}"></cgi-switch>
    </div>`;
  return { name, store, link, controls: [...root.querySelectorAll('[tag]')] };
}

/** Plays one random day. Returns what the checks have had to deal with. */
async function play(seed) {
  const random = seeded(seed);
  const pick = (...choices) => choices[Math.floor(random() * choices.length)];
  const clock = new PageClock();
  setClock(clock);
  afterTest(() => setClock(systemClock));
  // Some pumps report each second, and some only when they are commanded.
  const pump = new Pump(clock, pick(1000, 1000, Infinity));
  let deafness = pick(0, 0.4);
  pump.misses = () => random() < deafness;
  pump.delay = pick(0, 1500, 7000);
  const stations = [openStation('A', pump), openStation('B', pump)];
  const [audit, story] = [[], []];
  const note = ({ detail }) => audit.push(detail);
  addEventListener('cgi-command', note);
  afterTest(() => removeEventListener('cgi-command', note));

  async function pass(time) {
    for (const end = clock.time + time; clock.time < end;) {
      clock.time += TICK;
      if (!clock.hangs) clock.runTimers();
      for (const part of [...pump.links, pump]) part.run();
      for (let turn = 0; turn < 8; turn++) await undefined;
    }
  }

  async function command(station) {
    const control = pick(undefined, ...station.controls);
    const age = Math.max(0, clock.hangsUntil - clock.time);
    await pass(age);
    await settled();
    // The audit orders commands by the millisecond in which they were given.
    for (const before = Date.now(); Date.now() === before;);
    station.last = { control, changesSeen: station.link.changesSeen };
    const value = random() < 0.5;
    if (!control) void station.store.write(station.name, value);
    else {
      const point = within(inside(control, '.track') ?? inside(control, '.body'));
      // Input that came during a hang is as old as that.
      await mouse.click(age ? { ...point, timestamp: (Date.now() - age) / 1000 } : point);
    }
    return control?.label ?? `writes ${value}`;
  }

  const FAULTS = {
    delay: ({ link }) => (link.delay = pick(0, 200, 700, 2000)),
    stall: ({ link }) => (link.stalledUntil = clock.time + pick(800, 4000, 12_000)),
    drop: ({ link }) => link.drop(),
    hang: () => (clock.hangsUntil = clock.time + pick(1200, 2500, 12_000)),
    slow: () => (pump.delay = pick(0, 1500, 7000, 20_000)),
    deaf: () => (deafness = pick(0, 0.5, 1)),
  };

  /** Lets all come to rest, and then holds each station's screen against the pump. */
  async function expectTruth() {
    for (const link of pump.links) link.delay = 0;
    await pass(45_000);
    await settled();
    const told = `${story.join(', ')}`;
    const refused = audit.filter((record) => record.status === 'refused').map(({ id }) => id);
    const left = audit.filter((record) => record.status !== 'refused').map(({ id }) => id);
    expect(new Set(pump.received).size, told).to.equal(pump.received.length);
    expect(left, told).to.include.members(pump.received);
    expect(
      refused.filter((id) => pump.received.includes(id)),
      told,
    ).to.deep.equal([]);
    for (const { name, last } of stations) {
      const asked = audit.filter(({ tag }) => tag === name).sort((a, b) => b.time - a.time)[0];
      const byOthers = pump.changes.slice(last?.changesSeen).some((station) => station !== name);
      if (!asked || asked.newValue === pump.on || byOthers) continue;
      const noticed = failuresIn(notice()).filter((line) => line.startsWith(name));
      const screen = last.control ? status(last.control) : noticed.join();
      expect(screen, `${name} after ${told}`).to.match(/Not sent|Not confirmed/);
      seen.add(`missed and ${asked.status}`);
    }
  }

  await settled();
  await pass(1000);
  for (let move = 1; move <= MOVES; move++) {
    const station = pick(stations[0], stations[0], stations[0], stations[1]);
    const fault = random() < 0.4 && pick(...Object.keys(FAULTS));
    const what = fault ? `${fault} ${FAULTS[fault](station)}` : await command(station);
    story.push(`${clock.time} ${station.name} ${what}`);
    await pass(pick(550, 550, 1000, 3000, 6000));
    if (move % 4 === 0) await expectTruth();
  }
  for (const record of audit) seen.add(record.status);
}

const seen = new Set();

describe('two stations, on a bad day', () => {
  for (let seed = 1; seed <= SEEDS; seed++) {
    it(`send nothing twice or after a refusal, and show each command that missed (seed ${seed})`, () =>
      play(seed));
  }

  it('have met each outcome on those days', () => {
    expect([...seen]).to.include.members([
      'confirmed',
      'missed and refused',
      'missed and unconfirmed',
    ]);
  });
});
