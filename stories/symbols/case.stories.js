import { element, elementStories } from '../support.js';

export default {
  ...elementStories('cgi-case', (given) =>
    element('cgi-pump label="P-101" value="7"', element(`cgi-case ${given}`)),
  ),
  title: 'Process symbols/Case',
};

export const AFault = { args: { value: '7', label: 'Dry run', look: 'fault' } };
export const AColour = { args: { value: '7', label: 'In hand', look: 'on', color: 'seagreen' } };
