// The dairy's machines, as its PLC runs them. The checks belong here, in the device. A screen only asks.

const [HAND, OFF, AUTO] = [0, 1, 2];
/** In seconds. */
const VALVE_TRAVEL = 2;

export const clamp = (value, min, max) => Math.min(max, Math.max(min, value));
export const isWithin = (value, min, max) =>
  typeof value === 'number' && value >= min && value <= max;

/** One step of a first-order lag. Both times are in seconds. */
export const lag = (value, goal, seconds, timeConstant) =>
  value + (goal - value) * Math.min(1, seconds / timeConstant);

/** A slow disturbance between -1 and 1, which is the same in each run. */
export const drift = (time, period) =>
  0.7 * Math.sin((2 * Math.PI * time) / period) + 0.3 * Math.sin((17 * time) / period);

/** What motors and valves share: a mode, permissives, and interlocks that latch until a reset. */
class Machine {
  mode = AUTO;
  on;
  /** The code of the interlock that tripped first, from 1 in their order, or else 0. */
  firstOut = 0;
  #interlocks = {};
  #permissives = {};
  #wasReset = false;

  constructor(on) {
    this.on = on;
  }

  get tripped() {
    return this.firstOut > 0;
  }

  command(name, value) {
    if (name === 'mode' && [HAND, OFF, AUTO].includes(value)) this.mode = value;
    if (name === 'command' && value === true && this.mode === HAND) this.on ||= this.#mayStart;
    if (name === 'command' && value === false) this.#stop();
    if (name === 'reset' && value === true) this.#reset();
    if (this.mode === OFF) this.on = false;
  }

  /** `wanted` is the automatic program's demand. A permissive prevents a start, and an interlock also stops. */
  scan({ wanted, interlocks, permissives }) {
    this.#wasReset = false;
    this.#permissives = permissives;
    for (const [index, [name, cause]] of Object.entries(interlocks).entries()) {
      this.#interlocks[name] ||= cause;
      if (cause) this.firstOut ||= index + 1;
    }
    if (this.mode === AUTO) this.on = wanted && (this.on || this.#mayStart);
    if (this.tripped) this.on = false;
  }

  get report() {
    return {
      mode: this.mode,
      command: this.on,
      reset: this.#wasReset,
      firstOut: this.firstOut,
      interlock: { ...this.#interlocks },
      permissive: this.#permissives,
    };
  }

  get #mayStart() {
    return !this.tripped && Object.values(this.#permissives).every(Boolean);
  }

  /** A stop in Auto also changes to Hand, or the program would start the machine again. */
  #stop() {
    this.on = false;
    if (this.mode === AUTO) this.mode = HAND;
  }

  /** An interlock whose cause is still there trips again in the next scan. */
  #reset() {
    this.#wasReset = true;
    this.firstOut = 0;
    for (const name of Object.keys(this.#interlocks)) this.#interlocks[name] = false;
  }
}

export class Motor extends Machine {
  /** The share of its rated current that the motor draws. */
  load = 0;
  /** For how many more seconds the shaft is jammed. */
  jammed = 0;
  #ratedCurrent;
  #hours;
  /** In °C. */
  #winding;

  constructor({ ratedCurrent, hours, on = true }) {
    super(on);
    this.#ratedCurrent = ratedCurrent;
    this.#hours = hours;
    this.#winding = on ? 72 : 25;
  }

  /** In kW, at 400 V. */
  get power() {
    return 0.6 * this.#ratedCurrent * this.load;
  }

  step(seconds, { supply, wanted = true, load = 0.8, interlocks, permissives }) {
    this.scan({
      wanted,
      interlocks: { overload: this.jammed > 0, ...interlocks },
      permissives: { supplyOn: supply, ...permissives },
    });
    this.on &&= supply;
    this.jammed = Math.max(0, this.jammed - seconds);
    this.load = this.on ? lag(this.load, load, seconds, 2) : 0;
    this.#winding = lag(this.#winding, 25 + 75 * this.load ** 2, seconds, 600);
    if (this.on) this.#hours += seconds / 3600;
  }

  get report() {
    return {
      ...super.report,
      state: this.tripped ? 2 : +this.on,
      current: this.#ratedCurrent * this.load,
      winding: this.#winding,
      runHours: this.#hours,
    };
  }
}

/** An on-off valve that a spring closes. */
export class Valve extends Machine {
  /** From 0 to 1. */
  opening = +this.on;

  step(seconds, { wanted = true, interlocks, permissives = {} }) {
    this.scan({ wanted, interlocks, permissives });
    this.opening = clamp(this.opening + (this.on ? seconds : -seconds) / VALVE_TRAVEL, 0, 1);
  }

  get report() {
    const travelling = this.opening !== +this.on;
    const state = travelling ? 3 - this.on : +this.on;
    return { ...super.report, state, position: 100 * this.opening };
  }
}

/** A PI controller in velocity form, so that a change of mode or of gain does not bump the output. */
export class Loop {
  auto = true;
  #error = 0;

  /** `range` limits the setpoint. A `cooling` loop opens when the process value is too high. */
  constructor({ sp, range, out, kp, ti, cooling = false }) {
    Object.assign(this, { pv: sp, sp, range, out, kp, ti, cooling });
  }

  command(name, value) {
    if (name === 'mode' && (value === 0 || value === 1)) this.auto = !!value;
    if (name === 'sp' && isWithin(value, ...this.range)) this.sp = value;
    if (name === 'out' && !this.auto && isWithin(value, 0, 100)) this.out = value;
    if (name === 'kp' && isWithin(value, 0.1, 20)) this.kp = value;
    if (name === 'ti' && isWithin(value, 2, 600)) this.ti = value;
  }

  /** While the loop cannot act, as with its pump stopped, the output is held so that it does not wind up. */
  step(seconds, pv, canAct) {
    const error = this.cooling ? pv - this.sp : this.sp - pv;
    const change = this.kp * (error - this.#error + (error * seconds) / this.ti);
    if (this.auto && canAct) this.out = clamp(this.out + change, 0, 100);
    this.#error = error;
    this.pv = pv;
  }

  get report() {
    const { pv, sp, out, kp, ti } = this;
    return { pv, sp, out, kp, ti, mode: +this.auto };
  }
}
