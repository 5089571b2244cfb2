import { elementStories } from '../support.js';

export default {
  ...elementStories(
    'cgi-tags',
    (given) => `<cgi-source type="simulator">
  <cgi-tags ${given}></cgi-tags>
</cgi-source>
<cgi-gauge label="Inflow" tag="inflow"></cgi-gauge>
<cgi-gauge label="Balance" tag="balance"></cgi-gauge>`,
  ),
  title: 'Data/Tag list',
};

export const FromAFile = { args: { src: 'tags.csv' } };
