import { unset } from '../arg-types.js';
import { bound, controlStories } from './device.js';

export default {
  ...controlStories('select', 'states="0: Hand; 1: Off; 2: Auto"'),
  title: 'Controls/Select',
  args: unset('label disabled variant'),
};

export const Segments = { args: { label: 'Mode', ...bound('pump/mode', 'Auto') } };
export const Radio = { args: { label: 'Mode', ...bound('pump/mode', 'Auto'), variant: 'radio' } };
export const Dropdown = {
  args: { label: 'Mode', ...bound('pump/mode', 'Auto'), variant: 'dropdown' },
};
export const Alone = { args: { label: 'Unit', options: 'bar, psi', value: 'bar' } };
