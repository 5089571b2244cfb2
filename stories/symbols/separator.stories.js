import { unset } from '../arg-types.js';
import { instrumentStories } from '../instruments/states.js';

export default {
  ...instrumentStories('cgi-separator'),
  title: 'Process symbols/Separator',
  args: { label: 'S-101', ...unset('variant direction mirrored') },
};

export const Plain = {};
