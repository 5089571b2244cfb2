import { element, elementStories } from '../support.js';

export default {
  ...elementStories('cgi-translate', (given) =>
    element(
      `div ${given}`,
      element('cgi-labels src="labels.csv"'),
      element('h2', element('cgi-translate', 'Brewhouse')),
      element('cgi-pump label="Pump 1" value="on"'),
    ),
  ),
  title: 'Layout and themes/Translate',
};

export const AHeading = {
  args: { lang: 'fr' },
  argTypes: {
    lang: {
      description: 'The language of the element around the text.',
      options: ['en', 'de', 'fr'],
    },
  },
};
