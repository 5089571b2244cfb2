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
  args: { name: 'oil', value: '72', min: 0, max: 120, unit: '°C', 'high-warning': 90 },
};
