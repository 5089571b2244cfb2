import { unset } from '../arg-types.js';
import { instrumentStories } from '../instruments/states.js';

export default {
  ...instrumentStories('cgi-breaker'),
  title: 'Process symbols/Breaker',
  args: { label: 'Q1', value: 'on', ...unset('variant direction mirrored quality') },
};

export const Normal = {};
