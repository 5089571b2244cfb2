import { unset } from '../arg-types.js';
import { bound, controlStories } from './device.js';

export default {
  ...controlStories('knob', 'min="0" max="100" unit="%" write-min="20"'),
  title: 'Controls/Knob',
  args: unset('label disabled step decimals'),
};

export const Bound = { args: { label: 'Speed', ...bound('speed', 45), ...unset('live') } };
export const Alone = { args: { label: 'Balance', min: -5, max: 5, step: 0.5, value: '0' } };
