import { fixed, unset } from '../arg-types.js';
import { elementStories } from '../support.js';

export default {
  ...elementStories(
    'cgi-tag',
    (given, { name }) => `<cgi-tag ${given}></cgi-tag>
<cgi-gauge label="From the tag" tag="${name}"></cgi-gauge>`,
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
