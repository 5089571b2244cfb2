import { element, elementStories, loadKind } from '../support.js';

export default {
  ...elementStories(
    'cgi-words',
    (given) =>
      element(
        'div lang="de"',
        element(`cgi-words ${given}`),
        element('cgi-gauge label="Druck" value="9.4" max="10" unit="bar" high-alarm="9"'),
        element('cgi-pump label="Pumpe" value="on"'),
      ),
    await loadKind('cgi-words'),
  ),
  title: 'Layout and themes/Words',
};

export const German = { args: { src: 'de.json' } };
