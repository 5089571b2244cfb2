import { unset } from '../arg-types.js';
import { instrumentStories } from '../instruments/states.js';

export default {
  ...instrumentStories('cgi-transformer'),
  title: 'Process symbols/Transformer',
  args: { label: 'T1', ...unset('variant direction mirrored') },
};

export const Plain = {};
