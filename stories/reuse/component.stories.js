import { element, elementStories, scene } from '../support.js';

export default {
  ...elementStories('cgi-component', (given, { name }) =>
    [
      element(
        `cgi-component ${given}`,
        element('cgi-property name="pump"'),
        element('cgi-property name="speed" type="number"'),
        element(
          'template',
          element(
            'cgi-gauge label="Pump {pump}" value="{speed}" unit="%" width="140" height="140"',
          ),
        ),
      ),
      scene(
        element(`${name} pump="A" speed="40" y="30"`),
        element(`${name} pump="B" speed="75" x="160" y="30"`),
      ),
    ].join('\n'),
  ),
  title: 'Reuse/Component',
};

export const PumpCard = { args: { name: 'pump-card' } };
