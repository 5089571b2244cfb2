import { controlStories } from './device.js';

export default {
  ...controlStories('slider', 'min="0" max="100" unit="%" write-min="20"', 45),
  title: 'Controls/Slider',
};

export const Bound = { args: { label: 'Speed setpoint', tag: 'slider/a' } };
export const Live = { args: { label: 'Speed setpoint', tag: 'slider/b', live: true } };
export const Vertical = { args: { label: 'Level', tag: 'slider/c', vertical: true } };
export const NoAnswer = { args: { label: 'Speed setpoint', tag: 'slider/deaf' } };
export const Unknown = { args: { label: 'Speed setpoint', tag: 'slider/unknown' } };
