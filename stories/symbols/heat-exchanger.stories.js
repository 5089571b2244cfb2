import { unset } from '../arg-types.js';
import { instrumentStories } from '../instruments/states.js';

export default {
  ...instrumentStories('cgi-heat-exchanger'),
  title: 'Process symbols/Heat exchanger',
  args: { label: 'E-101', ...unset('variant direction mirrored') },
};

export const Plain = {};
