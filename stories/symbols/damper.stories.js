import { unset } from '../arg-types.js';
import { instrumentStories } from '../instruments/states.js';

export default {
  ...instrumentStories('cgi-damper'),
  title: 'Process symbols/Damper',
  args: { label: 'D-301', value: '45', unit: '%', ...unset('variant direction mirrored quality') },
};

export const Normal = {};
