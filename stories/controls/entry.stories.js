import { unset } from '../arg-types.js';
import { bound, controlStories } from './device.js';

export default {
  ...controlStories('entry', 'type="string"'),
  title: 'Controls/Entry',
  args: unset('label disabled maxlength placeholder'),
};

export const Bound = { args: { label: 'Batch', ...bound('batch', 'B-1042'), maxlength: 12 } };
export const Alone = { args: { label: 'Note', placeholder: 'What was done', ...unset('value') } };
