import { unset } from '../arg-types.js';
import { instrumentStories } from '../instruments/states.js';

export default {
  ...instrumentStories('cgi-disconnector'),
  title: 'Process symbols/Disconnector',
  args: { label: 'Q11', value: 'off', ...unset('variant direction mirrored quality') },
};

export const Normal = {};
