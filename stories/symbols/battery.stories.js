import { unset } from '../arg-types.js';
import { instrumentStories } from '../instruments/states.js';

export default {
  ...instrumentStories('cgi-battery'),
  title: 'Process symbols/Battery',
  args: { label: 'UPS', value: '80', unit: '%', ...unset('variant direction mirrored quality') },
};

export const Normal = {};
