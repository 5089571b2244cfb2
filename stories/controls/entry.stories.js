import { controlStories } from './device.js';

export default { ...controlStories('entry', 'type="string"', 'B-1042'), title: 'Controls/Entry' };

export const Bound = { args: { label: 'Batch', tag: 'entry/a', maxlength: 12 } };
export const Alone = { args: { label: 'Note', placeholder: 'What was done' } };
