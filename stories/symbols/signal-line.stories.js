import { unset } from '../arg-types.js';
import { routedStories } from './routed.js';

export default {
  ...routedStories('cgi-signal-line', 'valve'),
  title: 'Process symbols/Signal line',
  args: { label: 'Setpoint', variant: 'pneumatic', ...unset('value color') },
};

export const Routed = {};
