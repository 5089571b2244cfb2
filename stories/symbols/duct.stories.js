import { unset } from '../arg-types.js';
import { routedStories } from './routed.js';

export default {
  ...routedStories('cgi-duct', 'fan'),
  title: 'Process symbols/Duct',
  args: { label: 'Supply air', value: 'on', ...unset('color animated icon-only') },
};

export const Routed = {};
