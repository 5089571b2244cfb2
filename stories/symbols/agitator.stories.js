import { unset } from '../arg-types.js';
import { instrumentStories } from '../instruments/states.js';

export default {
  ...instrumentStories('cgi-agitator'),
  title: 'Process symbols/Agitator',
  args: { label: 'M-201', value: 'on', ...unset('variant direction mirrored quality') },
};

export const Normal = {};
