import { unset } from '../arg-types.js';
import { instrumentStories } from '../instruments/states.js';

export default {
  ...instrumentStories('cgi-bubble'),
  title: 'Process symbols/Bubble',
  args: {
    label: 'TIC-204',
    value: '78.4',
    unit: '°C',
    ...unset('variant direction mirrored quality'),
  },
};

export const Normal = {};
