import { controlStories } from './device.js';

export default {
  ...controlStories('knob', 'min="0" max="100" unit="%" write-min="20"', 45),
  title: 'Controls/Knob',
};

export const Bound = { args: { label: 'Speed', tag: 'knob/a' } };
export const Alone = { args: { label: 'Balance', min: -5, max: 5, step: 0.5, value: '0' } };
