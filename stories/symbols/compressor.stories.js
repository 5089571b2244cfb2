import { unset } from '../arg-types.js';
import { instrumentStories } from '../instruments/states.js';

export default {
  ...instrumentStories('cgi-compressor'),
  title: 'Process symbols/Compressor',
  args: { label: 'K-101', value: 'on', ...unset('variant direction mirrored quality') },
};

export const Normal = {};
