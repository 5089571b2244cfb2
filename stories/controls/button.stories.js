import { fixed, unset } from '../arg-types.js';
import { bound, controlStories } from './device.js';

export default {
  ...controlStories('button', 'type="boolean"'),
  title: 'Controls/Button',
  args: unset('label disabled'),
};

export const Click = { args: { label: 'Start', ...bound('start', 'off') } };
export const Confirm = {
  args: { label: 'Purge', ...bound('purge', 'off'), confirm: 'Purge the line?' },
};
export const Hold = { args: { label: 'Reset', ...bound('reset', 'off'), hold: '1.5s' } };
export const Momentary = {
  args: {
    label: 'Jog',
    ...bound('jog', 'off'),
    momentary: true,
    keepalive: '250ms',
    ...unset('max-hold'),
  },
  parameters: fixed('momentary'),
};
export const Disabled = {
  args: { label: 'Start', disabled: true, 'disabled-reason': 'Guard is open' },
};
