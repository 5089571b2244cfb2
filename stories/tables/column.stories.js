import { unset } from '../arg-types.js';
import { element, elementStories } from '../support.js';
import { cellar } from './cellar.js';

const table = (given) =>
  element(
    'cgi-table label="Fermenters" groups="cellar/"',
    element('cgi-column label="Tank" field="name"'),
    element('cgi-column label="Temperature" suffix="temp"'),
    element(`cgi-column ${given}`),
  );

export default {
  ...elementStories('cgi-column', (given) => `${cellar('cellar')}\n${table(given)}`),
  title: 'Tables and tiles/Column',
  args: unset('level keypad decimals'),
};

export const ThatCommands = { args: { label: 'Setpoint', suffix: 'sp', control: 'number' } };
