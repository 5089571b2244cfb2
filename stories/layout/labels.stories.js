import { element, elementStories } from '../support.js';

export default {
  ...elementStories('cgi-labels', (given) =>
    element(
      'div lang="de"',
      element(`cgi-labels ${given}`),
      element('h2', element('cgi-translate', 'Brewhouse')),
      element('cgi-pump label="Pump 1" states="Off, Running, Rinsing" value="Rinsing"'),
      element('cgi-button', 'Start'),
    ),
  ),
  title: 'Layout and themes/Labels',
};

export const Spreadsheet = { args: { src: 'labels.csv' } };
