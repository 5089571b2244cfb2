import { unset } from '../arg-types.js';
import { element, elementStories } from '../support.js';
import { cellar } from './cellar.js';

export default {
  ...elementStories('cgi-table', (given) => `${cellar('hall')}\n${element(`cgi-table ${given}`)}`),
  title: 'Tables and tiles/Table',
  args: unset('sort reverse filter abnormal'),
};

export const OfTags = { args: { label: 'Temperatures', tags: 'hall/*/temp' } };
