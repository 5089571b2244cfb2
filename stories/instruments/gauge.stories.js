import { fixed, unset } from '../arg-types.js';
import { element, elementStories, simulating } from '../support.js';
import { instrumentStories, PRESSURE, STATES } from './states.js';

export default {
  ...instrumentStories('cgi-gauge'),
  title: 'Instruments/Gauge',
  args: { ...PRESSURE, setpoint: 6.5, ...unset('variant start-angle end-angle') },
};

export const Arc = {};
export const Needle = { args: { variant: 'needle' } };
export const HalfCircle = { args: { 'start-angle': -90, 'end-angle': 90 } };
export const DisplayUnit = { args: { 'display-unit': 'psi' } };
export const StartUpSweep = { args: { variant: 'needle', 'start-up-sweep': true } };
export const LogScale = {
  args: {
    label: 'Vacuum',
    log: true,
    value: '0.023',
    min: 0.001,
    max: 1000,
    unit: 'mbar',
    setpoint: undefined,
    'low-alarm': undefined,
    'high-warning': 100,
    'high-alarm': 500,
  },
};
export const PeakHold = {
  ...elementStories('cgi-gauge', (given) =>
    simulating(
      'peaking',
      'from="3" to="7" signal="random-walk" period="4s"',
      element(`cgi-gauge ${given}`),
    ),
  ),
  args: { tag: 'peaking', value: undefined, 'peak-hold': '5s' },
  parameters: fixed('value', 'quality'),
};
export const Sizes = {
  ...elementStories('cgi-gauge', (given) =>
    [64, 96, 160, 360]
      .map((size) => element(`cgi-gauge ${given} style="width: ${size}px"`))
      .join('\n'),
  ),
  parameters: fixed('quality'),
};

export const Warning = STATES.Warning;
export const Alarm = STATES.Alarm;
export const OverRange = STATES.OverRange;
export const UnderRange = STATES.UnderRange;
export const Uncertain = STATES.Uncertain;
export const Stale = STATES.Stale;
export const Bad = STATES.Bad;
export const NoData = STATES.NoData;
