import { elementStories } from '../support.js';

const render = (
  given,
) => `<cgi-source id="plant" type="simulator" label="Pump station"></cgi-source>
<cgi-link-status ${given}></cgi-link-status>`;

export default {
  ...elementStories('cgi-link-status', render),
  title: 'Data/Link status',
};

export const WithClock = { args: { source: '#plant', clock: true } };
