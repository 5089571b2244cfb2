import { unset } from '../arg-types.js';
import { instrumentStories, STATES } from '../instruments/states.js';

export default {
  ...instrumentStories('cgi-valve'),
  title: 'Process symbols/Valve',
  args: { label: 'V-101', value: 'on', ...unset('direction quality icon-only') },
};

export const Open = { args: unset('variant actuator color true-label') };
export const Closed = { args: { value: 'off' } };
export const Moving = { args: { value: 'Opening' } };
export const Fault = { args: { value: 'Fault' } };
export const Amount = { args: { value: '45', max: 100, unit: '%', decimals: 0 } };
export const Warning = { args: { value: '95', max: 100, unit: '%', 'high-warning': 90 } };
export const OverRange = { args: { value: '120', max: 100, unit: '%' } };
export const Turned = { args: { direction: 'up' } };

export const Uncertain = STATES.Uncertain;
export const Stale = STATES.Stale;
export const Bad = STATES.Bad;
export const NoData = STATES.NoData;
