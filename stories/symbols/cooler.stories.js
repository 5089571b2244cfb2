import { unset } from '../arg-types.js';
import { instrumentStories } from '../instruments/states.js';

export default {
  ...instrumentStories('cgi-cooler'),
  title: 'Process symbols/Cooler',
  args: { label: 'CH-1', value: 'on', ...unset('variant direction mirrored quality') },
};

export const Normal = {};
