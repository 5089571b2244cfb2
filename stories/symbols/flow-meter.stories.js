import { unset } from '../arg-types.js';
import { instrumentStories } from '../instruments/states.js';

export default {
  ...instrumentStories('cgi-flow-meter'),
  title: 'Process symbols/Flow meter',
  args: {
    label: 'FT-101',
    value: '31.9',
    unit: 'm³/h',
    ...unset('variant direction mirrored quality'),
  },
};

export const Normal = {};
