import { controlStories } from './device.js';

export default {
  ...controlStories('select', 'states="0: Hand; 1: Off; 2: Auto"', 2),
  title: 'Controls/Select',
};

export const Segments = { args: { label: 'Mode', tag: 'select/a' } };
export const Radio = { args: { label: 'Mode', tag: 'select/b', variant: 'radio' } };
export const Dropdown = { args: { label: 'Mode', tag: 'select/c', variant: 'dropdown' } };
export const Alone = { args: { label: 'Unit', options: 'bar, psi', value: 'bar' } };
