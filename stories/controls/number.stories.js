import { controlStories } from './device.js';

export default {
  ...controlStories('number', 'min="0" max="100" unit="%" write-min="20"', 45),
  title: 'Controls/Number',
};

export const Bound = { args: { label: 'Speed setpoint', tag: 'number/a', step: 0.5 } };
export const Keypad = { args: { label: 'Speed setpoint', tag: 'number/b', keypad: true } };
export const Unknown = { args: { label: 'Speed setpoint', tag: 'number/unknown' } };
