import { element, elementStories } from '../support.js';

const device = element(
  'cgi-source type="simulator"',
  element('cgi-tag name="temperature" min="40" max="80" unit="°C" value="62" answer-after="600ms"'),
  element('cgi-tag name="stirrer" states="0: Slow; 1: Fast" value="Slow" answer-after="900ms"'),
  element(
    'cgi-tag name="sparge" type="boolean" value="false" answer-after="never" write-timeout="2s"',
  ),
);

export default {
  ...elementStories('cgi-recipe', (given) => {
    const recipe = element(
      `cgi-recipe ${given}`,
      element('cgi-number label="Temperature" tag="temperature" step="0.5" keypad'),
      element('cgi-select label="Stirrer" tag="stirrer"'),
      element('cgi-switch label="Sparge (never answers)" tag="sparge"'),
    );
    return `${device}\n${recipe}`;
  }),
  title: 'Controls/Recipe',
};

export const Mash = { args: { label: 'Mash' } };
