import { element, elementStories } from '../support.js';

export default {
  ...elementStories('cgi-translate', () =>
    element(
      'div lang="fr"',
      element('cgi-labels src="labels.csv"'),
      element('h2', element('cgi-translate', 'Brewhouse')),
      element('cgi-pump label="Pump 1" value="on"'),
    ),
  ),
  title: 'Layout and themes/Translate',
};

export const AHeading = {};
