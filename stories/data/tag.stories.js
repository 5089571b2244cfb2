import { fixed, unset } from '../arg-types.js';
import { elementStories } from '../support.js';

const INPUTS = `<cgi-source type="simulator">
  <cgi-tag name="inflow" min="0" max="50"></cgi-tag>
  <cgi-tag name="outflow" min="0" max="50"></cgi-tag>
</cgi-source>
`;

export default {
  ...elementStories(
    'cgi-tag',
    (given, { name, formula, remember }) => `${formula ? INPUTS : ''}<cgi-tag ${given}></cgi-tag>
<cgi-gauge label="From the tag" tag="${name}"></cgi-gauge>${remember ? `\n<cgi-slider label="Set, then reload" tag="${name}"></cgi-slider>` : ''}`,
  ),
  title: 'Data/Tag',
};

export const Local = {
  args: {
    name: 'oil',
    value: '72',
    min: 0,
    max: 120,
    unit: '°C',
    'high-warning': 90,
    ...unset('decimals setpoint low-alarm low-warning high-alarm stale-after'),
  },
  parameters: fixed('name'),
};

export const Computed = {
  args: { name: 'loss', formula: 'inflow - outflow', min: -50, max: 50, 'high-warning': 30 },
  parameters: fixed('name'),
};

export const Remembered = {
  args: { name: 'volume', value: '40', min: 0, max: 100, unit: '%', remember: true },
  parameters: fixed('name'),
};
