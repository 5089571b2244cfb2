const HOUR = 3_600_000;
const SHIFT_HOURS = 8;
/** In m³/h. */
const RATED_FLOW = 21;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** The key figures of the last eight hours. The plant adds them up, so that every screen shows the same. */
export class Figures {
  #hour = Math.floor(Date.now() / HOUR);
  /** The present hour comes first. Milk is in m³, energy in kWh, gas in m³, and each stop in minutes. */
  #hours = [
    this.#hourOf(20 * ((Date.now() % HOUR) / HOUR)),
    this.#hourOf(19.8),
    this.#hourOf(18.1, { diverted: 6 }),
    this.#hourOf(20.1),
    this.#hourOf(8.7, { cleaning: 34 }),
    this.#hourOf(16.3, { waiting: 11 }),
    this.#hourOf(19.9),
    this.#hourOf(19, { trips: 3 }),
  ];

  /** `output` and `gas` are in m³/h, and `power` in kW. */
  step(seconds, { output, power, gas, stoppedBy }) {
    const hour = Math.floor(Date.now() / HOUR);
    if (hour !== this.#hour) this.#hours = [this.#hourOf(0), ...this.#hours].slice(0, SHIFT_HOURS);
    this.#hour = hour;
    const [now] = this.#hours;
    now.milk += (output * seconds) / 3600;
    now.energy += (power * seconds) / 3600;
    now.gas += (gas * seconds) / 3600;
    if (stoppedBy) now[stoppedBy] += seconds / 60;
  }

  get report() {
    const total = (name) => sum(this.#hours.map((hour) => hour[name]));
    const causes = ['cleaning', 'waiting', 'diverted', 'trips'];
    const elapsed = SHIFT_HOURS - 1 + (Date.now() % HOUR) / HOUR;
    const milk = total('milk');
    // With next to no milk, a figure for each m³ has no value.
    const specific = (name) => (milk > 1 ? total(name) / milk : null);
    return {
      milk,
      oee: Math.min(100, (100 * milk) / (RATED_FLOW * elapsed)),
      energy: specific('energy'),
      gas: specific('gas'),
      before: { milk: 126.4, oee: 79.6, energy: 16.1, gas: 1.86 },
      hours: this.#hours.map((hour) => hour.milk),
      stops: Object.fromEntries(causes.map((cause) => [cause, total(cause)])),
    };
  }

  #hourOf(milk, stops) {
    const none = { cleaning: 0, waiting: 0, diverted: 0, trips: 0 };
    return { milk, energy: 14.6 * milk, gas: 1.92 * milk, ...none, ...stops };
  }
}
