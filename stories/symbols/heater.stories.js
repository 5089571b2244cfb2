import { unset } from '../arg-types.js';
import { instrumentStories } from '../instruments/states.js';

export default {
  ...instrumentStories('cgi-heater'),
  title: 'Process symbols/Heater',
  args: { label: 'H-101', value: 'on', ...unset('variant direction mirrored quality') },
};

export const Normal = {};
