import { unset } from '../arg-types.js';
import { instrumentStories } from '../instruments/states.js';

export default {
  ...instrumentStories('cgi-vessel'),
  title: 'Process symbols/Vessel',
  args: { label: 'V-101', value: '62', unit: '%', ...unset('variant direction mirrored quality') },
};

export const Normal = {};
