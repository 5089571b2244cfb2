import { fixed, unset } from '../arg-types.js';
import { instrumentStories, STATES } from '../instruments/states.js';
import { routedStories } from './routed.js';

export default {
  ...instrumentStories('cgi-pipe'),
  title: 'Process symbols/Pipe',
  args: { label: 'Rising main', value: 'on', ...unset('direction quality') },
};

export const Flowing = { args: unset('color') };
export const Routed = {
  render: routedStories('cgi-pipe', 'pump').render,
  parameters: fixed('quality', 'direction'),
};
export const NoFlow = { args: { value: 'off' } };
export const Moving = { args: { value: 'Starting' } };
export const Fault = { args: { value: 'Fault' } };
export const Amount = { args: { value: '45', max: 100, unit: '%', decimals: 0 } };
export const Warning = { args: { value: '95', max: 100, unit: '%', 'high-warning': 90 } };
export const OverRange = { args: { value: '120', max: 100, unit: '%' } };
export const Turned = { args: { direction: 'left' } };
export const Animated = { args: { animated: true } };

export const Uncertain = STATES.Uncertain;
export const Stale = STATES.Stale;
export const Bad = STATES.Bad;
export const NoData = STATES.NoData;
