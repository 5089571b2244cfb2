import { element, elementStories } from '../support.js';

export default {
  ...elementStories('cgi-words', (given) =>
    element(
      'div lang="de"',
      element(`cgi-words ${given}`),
      element('cgi-gauge label="Druck" value="9.4" max="10" unit="bar" high-alarm="9"'),
      element('cgi-pump label="Pumpe" value="on"'),
    ),
  ),
  title: 'Layout and themes/Words',
};

export const German = { args: { src: 'de.json' } };
