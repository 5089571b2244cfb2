import { fixed } from '../arg-types.js';
import { element, elementStories, simulating } from '../support.js';
import { instrumentStories, PRESSURE, STATES } from './states.js';

export default {
  ...instrumentStories('cgi-sparkline'),
  title: 'Instruments/Sparkline',
  args: { ...PRESSURE, span: '30s' },
};

export const Live = {
  ...elementStories('cgi-sparkline', (given) =>
    simulating(
      'spark',
      'from="3" to="7" period="8s" failure="dropout" fail-every="12s" fail-for="2s"',
      element(`cgi-sparkline ${given}`),
    ),
  ),
  args: { tag: 'spark', value: undefined },
  parameters: fixed('value', 'quality'),
};

export const Warning = STATES.Warning;
export const Alarm = STATES.Alarm;
export const OverRange = STATES.OverRange;
export const UnderRange = STATES.UnderRange;
export const Uncertain = STATES.Uncertain;
export const Stale = STATES.Stale;
export const Bad = STATES.Bad;
export const NoData = STATES.NoData;
