import { drift } from './equipment.mjs';

/** In seconds. */
const GENERATOR_START = 6;
/** Each phase's current, as a share of their mean. */
const PHASES = [1.02, 0.99, 0.99];

/** A breaker with a meter. */
class Breaker {
  /** In kW. */
  power = 0;
  /** Whether the cable on the load side has voltage. */
  live = false;
  #wasClosed;

  /** `energy` is the meter's reading in kWh. Only a `remote` breaker takes commands. */
  constructor({ energy, operations, closed = true, remote = false }) {
    Object.assign(this, { energy, operations, closed, remote });
    this.#wasClosed = closed;
  }

  command(name, value) {
    if (this.remote && name === 'state' && (value === 0 || value === 1)) this.closed = !!value;
  }

  step(seconds, supplied, power) {
    if (this.closed !== this.#wasClosed) this.operations++;
    this.#wasClosed = this.closed;
    this.live = supplied && this.closed;
    this.power = this.live ? power : 0;
    this.energy += (this.power * seconds) / 3600;
  }

  get report() {
    const { closed, live, remote, power, energy, operations } = this;
    const current = Math.abs(power) / 0.6;
    const [l1, l2, l3] = PHASES.map((share) => share * current);
    return { state: +closed, live, remote, power, current, l1, l2, l3, energy, operations };
  }
}

/** A 400 V switchboard on the grid, with solar panels, a standby generator and four feeders. */
export class Power {
  units = {
    q1: new Breaker({ energy: 912_480, operations: 38 }),
    q2: new Breaker({ energy: 148_310, operations: 12, remote: true }),
    q3: new Breaker({ energy: 2140, operations: 36, closed: false }),
    q11: new Breaker({ energy: 402_770, operations: 54, remote: true }),
    q12: new Breaker({ energy: 281_950, operations: 20, remote: true }),
    q13: new Breaker({ energy: 170_420, operations: 16, remote: true }),
    q14: new Breaker({ energy: 207_790, operations: 72, remote: true }),
  };
  /** For how many more seconds the grid is down. */
  outage = 0;
  #down = 0;
  #time = 0;

  get supply() {
    const { q11, q12, q13 } = this.units;
    const isOn = ({ closed }) => closed && this.#busLive;
    return { milk: isOn(q11), cooling: isOn(q12), services: isOn(q13) };
  }

  get total() {
    const { q11, q12, q13, q14 } = this.units;
    return q11.power + q12.power + q13.power + q14.power;
  }

  /** `loads` are in kW. The mains breaker and the generator's are never closed together. */
  step(seconds, loads) {
    const { q1, q2, q3, q11, q12, q13, q14 } = this.units;
    this.#time += seconds;
    this.outage = Math.max(0, this.outage - seconds);
    this.#down = this.outage ? this.#down + seconds : 0;
    q1.closed = !this.outage;
    q3.closed = this.#down > GENERATOR_START;

    q11.step(seconds, this.#busLive, loads.milk);
    q12.step(seconds, this.#busLive, loads.cooling);
    q13.step(seconds, this.#busLive, loads.services);
    q14.step(seconds, this.#busLive, 54 + 5 * drift(this.#time, 77));
    // The inverter follows the grid, and so stops with it.
    q2.step(seconds, q1.closed, 62 + 14 * drift(this.#time, 240));
    q1.step(seconds, true, this.total - q2.power);
    q3.step(seconds, true, this.total);
  }

  get report() {
    const live = this.#busLive;
    const { q2, q3 } = this.units;
    return {
      grid: !this.outage,
      gridFailed: this.outage > 0,
      bus: live,
      solar: q2.live,
      generator: q3.closed ? 1 : this.outage ? 2 : 0,
      voltage: live ? 401 + 2 * drift(this.#time, 61) : 0,
      frequency: live ? 50 + (q3.closed ? 0.3 : 0.03) * drift(this.#time, 37) : 0,
      total: this.total,
      transformerTemperature: 58 + 2 * drift(this.#time, 700),
    };
  }

  get #busLive() {
    return this.units.q1.closed || this.units.q3.closed;
  }
}
