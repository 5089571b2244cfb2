import { unset } from '../arg-types.js';
import { instrumentStories, STATES } from '../instruments/states.js';

export default {
  ...instrumentStories('cgi-pump'),
  title: 'Process symbols/Pump',
  args: { label: 'P-101', value: 'on', ...unset('direction quality icon-only') },
};

export const Running = {
  args: unset('variant color true-label mode-tag interlock-tag alarm-area'),
};
export const Stopped = { args: { value: 'off' } };
export const Moving = { args: { value: 'Starting' } };
export const Fault = { args: { value: 'Fault' } };
export const Amount = { args: { value: '45', max: 100, unit: '%', decimals: 0 } };
export const Warning = { args: { value: '95', max: 100, unit: '%', 'high-warning': 90 } };
export const OverRange = { args: { value: '120', max: 100, unit: '%' } };
export const Turned = { args: { direction: 'up' } };
export const Animated = { args: { animated: true } };

export const Uncertain = STATES.Uncertain;
export const Stale = STATES.Stale;
export const Bad = STATES.Bad;
export const NoData = STATES.NoData;
