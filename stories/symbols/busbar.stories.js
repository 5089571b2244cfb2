import { unset } from '../arg-types.js';
import { instrumentStories } from '../instruments/states.js';

export default {
  ...instrumentStories('cgi-busbar'),
  title: 'Process symbols/Busbar',
  args: { label: '400 V', value: 'on', ...unset('variant direction mirrored quality') },
};

export const Normal = {};
