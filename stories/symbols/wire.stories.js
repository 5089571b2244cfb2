import { unset } from '../arg-types.js';
import { routedStories } from './routed.js';

export default {
  ...routedStories('cgi-wire', 'motor'),
  title: 'Process symbols/Wire',
  args: { label: '400 V', value: 'on', ...unset('color icon-only') },
};

export const Routed = {};
