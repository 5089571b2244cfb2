import { elementStories } from '../support.js';

export default {
  ...elementStories(
    'cgi-tag-group',
    (given, args) => `<cgi-source type="simulator">
  <cgi-tag-group ${given}>
    <cgi-tag name="speed" min="0" max="3000" unit="rpm"></cgi-tag>
  </cgi-tag-group>
</cgi-source>
<cgi-gauge label="Speed" tag="${args['name-prefix'] ?? ''}speed"></cgi-gauge>`,
  ),
  title: 'Data/Tag group',
};

export const Prefixed = { args: { 'name-prefix': 'pump7/' } };
