import { Figures } from './dairy/figures.mjs';
import { Pasteurizer } from './dairy/pasteurizer.mjs';
import { Power } from './dairy/power.mjs';
import { Utilities } from './dairy/utilities.mjs';

/** For how many seconds each of the demo's faults lasts. */
const [JAM, OUTAGE] = [5, 45];

const rounded = (report) =>
  JSON.parse(JSON.stringify(report), (_, value) =>
    typeof value === 'number' ? Number(value.toFixed(3)) : value,
  );

/** A dairy with a pasteurizer, its utilities and a switchboard, as a device. demo/dairy.csv lists its tags. */
export function dairy() {
  const [milk, utilities, power] = [new Pasteurizer(), new Utilities(), new Power()];
  const figures = new Figures();
  const faults = {
    command(name, value) {
      if (name === 'jam' && value === true) milk.units.p103.jammed = JAM;
      if (name === 'outage' && value === true) power.outage = OUTAGE;
    },
    get report() {
      return { jam: milk.units.p103.jammed > 0, outage: power.outage > 0 };
    },
  };
  const units = new Map(
    Object.entries({ ...milk.units, ...utilities.units, ...power.units, faults }),
  );
  const reporters = [...units, ...Object.entries({ milk, utilities, power, figures })];

  function step(seconds) {
    power.step(seconds, { milk: milk.power, ...utilities.power });
    utilities.step(seconds, power.supply, milk.duty);
    milk.step(seconds, { supply: power.supply.milk, ...utilities.services });
    const { output, stoppedBy } = milk;
    figures.step(seconds, { output, stoppedBy, power: power.total, gas: utilities.report.gasFlow });
  }

  // The first report is of a plant whose motors and loops have settled.
  for (let second = 0; second < 30; second++) step(1);

  return {
    name: 'dairy',
    interval: 500,
    step,
    command: (unit, name, value) => units.get(unit)?.command(name, value),
    report(publish) {
      for (const [name, { report }] of reporters) publish(`${name}/state`, rounded(report));
    },
  };
}
