import { unset } from '../arg-types.js';
import { bound, controlStories, NO_ANSWER } from './device.js';

export default {
  ...controlStories('switch', 'type="boolean"'),
  title: 'Controls/Switch',
  args: unset('label disabled true-label false-label'),
};

export const Bound = {
  args: {
    label: 'Pump 1',
    ...bound('pump1/run', 'off'),
    'true-label': 'Running',
    'false-label': 'Stopped',
  },
};
export const NoAnswer = { args: { label: 'Pump 2', ...bound('pump2/run', 'off'), ...NO_ANSWER } };
export const Unknown = { args: { label: 'Pump 3', ...bound('pump3/run') } };
export const Alone = { args: { label: 'Night mode', value: 'on' } };
