import { unset } from '../arg-types.js';
import { instrumentStories } from '../instruments/states.js';

export default {
  ...instrumentStories('cgi-filter'),
  title: 'Process symbols/Filter',
  args: { label: 'F-101', ...unset('variant direction mirrored') },
};

export const Plain = {};
