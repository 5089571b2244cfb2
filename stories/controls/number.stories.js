import { unset } from '../arg-types.js';
import { bound, controlStories } from './device.js';

export default {
  ...controlStories('number', 'min="0" max="100" unit="%" write-min="20"'),
  title: 'Controls/Number',
  args: unset('label disabled step decimals keypad'),
};

export const Bound = { args: { label: 'Speed setpoint', ...bound('speed', 45), step: 0.5 } };
export const Keypad = { args: { label: 'Speed setpoint', ...bound('speed', 45), keypad: true } };
export const Unknown = { args: { label: 'Speed setpoint', ...bound('new-speed') } };
export const TimeSpan = {
  args: { label: 'Boil time', value: 75, max: 120, unit: 'min', format: 'h:mm' },
};
