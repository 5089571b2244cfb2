import { attributes, element } from '../support.js';

export default {
  component: 'cgi-card',
  title: 'Layout and themes/Card',
  argTypes: { label: { control: 'text' } },
  render: (args) =>
    element(
      `cgi-card ${attributes(args)}`,
      element('cgi-bar label="Flow" value="32" max="50" unit="m³/h"'),
    ),
  parameters: { backdrop: 'page' },
};

export const WithAHeading = { args: { label: 'Pump 1' } };
