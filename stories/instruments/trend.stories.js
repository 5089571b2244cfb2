import { fixed, unset } from '../arg-types.js';
import { element, elementStories, simulating } from '../support.js';
import { instrumentStories, PRESSURE, STATES } from './states.js';

export default {
  ...instrumentStories('cgi-trend'),
  title: 'Instruments/Trend',
  args: { ...PRESSURE, setpoint: 6.5, span: '1min', ...unset('color paused') },
};

export const Live = {
  ...elementStories('cgi-trend', (given) =>
    simulating(
      'trending',
      'from="3" to="8" period="15s" failure="dropout" fail-every="20s" fail-for="4s"',
      element(`cgi-trend ${given}`),
    ),
  ),
  args: { tag: 'trending', value: undefined, ...unset('stepped') },
  parameters: fixed('value', 'quality'),
};
export const Paused = { args: { paused: true } };

export const Warning = STATES.Warning;
export const Alarm = STATES.Alarm;
export const OverRange = STATES.OverRange;
export const UnderRange = STATES.UnderRange;
export const Uncertain = STATES.Uncertain;
export const Stale = STATES.Stale;
export const Bad = STATES.Bad;
export const NoData = STATES.NoData;
