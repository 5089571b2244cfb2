import { controlStories } from './device.js';

export default { ...controlStories('switch', 'type="boolean"', 'off'), title: 'Controls/Switch' };

export const Bound = {
  args: { label: 'Pump 1', tag: 'switch/run', 'true-label': 'Running', 'false-label': 'Stopped' },
};
export const NoAnswer = { args: { label: 'Pump 2', tag: 'switch/deaf' } };
export const Unknown = { args: { label: 'Pump 3', tag: 'switch/unknown' } };
export const Alone = { args: { label: 'Night mode', value: 'on' } };
