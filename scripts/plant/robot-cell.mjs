import { startDevice } from './device.mjs';
import { Robot } from './robot.mjs';

/** A robot that reports and takes commands over MQTT. */
export function startRobotCell(url) {
  const robot = new Robot();
  return startDevice(url, 'cell', {
    interval: 100,
    step: (seconds) => robot.step(seconds),
    command: (_, name, value) => robot.command(name, value),
    report(publish) {
      publish('state', robot.state);
      for (const [number, state] of robot.joints) publish(`j${number}/state`, state);
    },
  });
}
