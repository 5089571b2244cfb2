import { Robot } from './robot.mjs';

/** A robot, as a device. */
export function robotCell() {
  const robot = new Robot();
  return {
    name: 'cell',
    interval: 100,
    step: (seconds) => robot.step(seconds),
    command: (_, name, value) => robot.command(name, value),
    report(publish) {
      publish('state', robot.state);
      for (const [number, state] of robot.joints) publish(`j${number}/state`, state);
    },
  };
}
