import { unset } from '../arg-types.js';
import { instrumentStories } from '../instruments/states.js';

export default {
  ...instrumentStories('cgi-generator'),
  title: 'Process symbols/Generator',
  args: { label: 'G1', value: 'on', ...unset('variant direction mirrored quality') },
};

export const Normal = {};
