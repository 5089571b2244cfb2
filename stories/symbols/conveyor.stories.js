import { unset } from '../arg-types.js';
import { instrumentStories } from '../instruments/states.js';

export default {
  ...instrumentStories('cgi-conveyor'),
  title: 'Process symbols/Conveyor',
  args: { label: 'CV-1', value: 'on', ...unset('variant direction mirrored quality') },
};

export const Normal = {};
