import { unset } from '../arg-types.js';
import { bound, controlStories, NO_ANSWER } from './device.js';

export default {
  ...controlStories('slider', 'min="0" max="100" unit="%" write-min="20"'),
  title: 'Controls/Slider',
  args: unset('label disabled step decimals live vertical'),
};

export const Bound = { args: { label: 'Speed setpoint', ...bound('speed', 45) } };
export const Live = {
  args: { label: 'Speed setpoint', ...bound('speed', 45), live: true, ...unset('live-interval') },
};
export const Vertical = { args: { label: 'Level', ...bound('level', 45), vertical: true } };
export const NoAnswer = {
  args: { label: 'Speed setpoint', ...bound('fan/speed', 45), ...NO_ANSWER },
};
export const Unknown = { args: { label: 'Speed setpoint', ...bound('new-speed') } };
