import { attributes, element, elementStories } from '../support.js';

export default {
  ...elementStories('cgi-keyboard', (_, { lang, ...own }) =>
    [
      element(`cgi-keyboard ${attributes(own)}`),
      element(
        `div ${attributes({ lang })}`,
        element('cgi-entry label="Batch" value="B-1042"'),
        element('cgi-number label="Volume" value="120" min="0" max="500" unit="l"'),
      ),
    ].join('\n'),
  ),
  title: 'Controls/Keyboard',
};

export const TouchAField = { args: { lang: 'de' } };
