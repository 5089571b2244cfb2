import { Pump } from './pump.mjs';

/** A wet well with two pumps, as a device. `onCut` is asked to cut the screens off. */
export function pumpStation(onCut) {
  const pumps = new Map([
    [
      'p1',
      Object.assign(new Pump(), {
        running: true,
        setpoint: 80,
        speed: 80,
        opening: 1,
        bearing: 70,
      }),
    ],
    ['p2', new Pump()],
  ]);
  const well = { level: 55, inflow: 36, outflow: 36, reservoir: 3.8, fan: true, sensor: 0 };

  return {
    name: 'station',
    interval: 500,
    report(publish) {
      for (const [name, { state }] of pumps) publish(`${name}/state`, state);
      publish('state', well);
    },
    command(unit, name, value) {
      if (name === 'cut' && value === true) onCut();
      pumps.get(unit)?.command(name, value);
    },
    step(seconds) {
      let outflow = 0;
      for (const pump of pumps.values()) {
        pump.step(seconds);
        outflow += pump.flow;
      }
      const inflow = 36 + 14 * Math.sin(Date.now() / 9000) + 5 * Math.sin(Date.now() / 2300);
      const level = Math.min(100, Math.max(0, well.level + (inflow - outflow) / 25));
      const reservoir = well.reservoir + (outflow / 10 - well.reservoir) / 400;
      const fan = [...pumps.values()].some(({ bearing }) => bearing > 50);
      Object.assign(well, { level, inflow, outflow, reservoir: Math.min(6, reservoir), fan });
    },
  };
}
