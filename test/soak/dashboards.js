// What an operator does with each dashboard, and what each should show.
import { pumpStation } from '../../scripts/plant/pump-station.mjs';
import { robotCell } from '../../scripts/plant/robot-cell.mjs';

const press = (page, selector, key = 'Enter') => page.locator(selector).first().press(key);
const choose = (page, name) => page.getByRole('radio', { name, exact: true }).press('Space');
const target = (name) => `[role=button][aria-label="${name}"]`;

const PUMP_STATES = ['Stopped', 'Running', 'Tripped', 'Starting', 'Stopping'];
const WORDS = {
  state: PUMP_STATES,
  mode: PUMP_STATES,
  valve: ['Closed', 'Open', 'Opening', 'Closing'],
  flowing: ['No flow', 'Flowing'],
  fan: ['Stopped', 'Running'],
  sensor: ['Good'],
};

const station = {
  name: 'pump station',
  file: 'index.html',
  device: () => pumpStation(() => {}),
  rounds: 9000,
  reportsInRound: 34,
  faults: { cable: 100, connection: 80, broker: 60, device: 60 },
  /** They go round, and start at the one in which it is measured. */
  screens: [
    (page, random) => press(page, target(`Pump ${1 + random(2)}`)),
    (page) => press(page, 'cgi-view[popup] [part~=close]'),
    (page) => press(page, '[opens=history]'),
    (page) => press(page, '[opens=overview]'),
  ],
  /** On the first screen. Each gives one command. */
  commands: [
    (page) => choose(page, 'Run'),
    (page) => choose(page, 'Stop'),
    async (page, random) => {
      await press(page, '[role=slider]', ['End', 'PageDown', 'Home'][random(3)]);
      await page.keyboard.press('Enter');
    },
  ],
  expected(tag, sent) {
    const [unit, name] = tag.split('/');
    const value = sent.get(unit === 'station' ? 'state' : `${unit}/state`)[name];
    return WORDS[name]?.[+value] ?? (name === 'bearing' ? (120 * value) / 27648 : value);
  },
};

const robot = {
  name: 'robot cell',
  file: 'robot.html',
  device: robotCell,
  rounds: 1200,
  reportsInRound: 40,
  faults: { cable: 25, connection: 25, broker: 25, device: 25, webgl: 100 },
  screens: [
    (page, random) => press(page, target(`Joint ${1 + random(6)}`)),
    (page) => press(page, 'cgi-view[popup] [part~=close]'),
  ],
  commands: [(page) => choose(page, 'Manual'), (page) => choose(page, 'Automatic')],
  expected(tag, sent) {
    const [unit, name] = tag.split('/');
    return sent.get(unit === 'cell' ? 'state' : `${unit}/state`)[name];
  },
};

/** It has a simulator in place of a broker, and units in place of screens. */
const cluster = {
  name: 'vehicle cluster',
  file: 'cluster.html',
  rounds: 1200,
  faults: {},
  screens: [
    (page) => choose(page, 'Imperial'),
    (page) => choose(page, 'Hazard'),
    (page) => choose(page, 'Metric'),
    (page) => choose(page, 'Off'),
  ],
  commands: [],
  expected: (tag, _, { [tag]: value }) =>
    typeof value === 'boolean' ? ['Off', 'On'][+value] : value,
};

export const dashboards = { station, robot, cluster };
