import { element, elementStories } from '../support.js';

export default {
  ...elementStories('cgi-operator', (given) =>
    element(
      `cgi-operator ${given}`,
      element('cgi-button label="Start" level="1"'),
      element('cgi-slider label="Trip point" value="80" level="2"'),
    ),
  ),
  title: 'Controls/Operator',
};

export const LevelOne = { args: { level: 1 } };
