import { controlStories } from './device.js';

export default { ...controlStories('button', 'type="boolean"', 'off'), title: 'Controls/Button' };

export const Click = { args: { label: 'Start', tag: 'button/start' } };
export const Confirm = {
  args: { label: 'Purge', tag: 'button/purge', confirm: 'Purge the line?' },
};
export const Hold = { args: { label: 'Reset', tag: 'button/reset', hold: '1.5s' } };
export const Momentary = {
  args: { label: 'Jog', tag: 'button/jog', momentary: true, keepalive: '250ms' },
};
export const Disabled = {
  args: { label: 'Start', disabled: true, 'disabled-reason': 'Guard is open' },
};
