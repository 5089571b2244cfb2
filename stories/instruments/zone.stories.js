import { elementStories } from '../support.js';

export default {
  ...elementStories(
    'cgi-zone',
    (given) => `<cgi-gauge label="Speed" value="1750" max="3000" unit="rpm" variant="needle">
  <cgi-zone ${given}></cgi-zone>
</cgi-gauge>`,
  ),
  title: 'Instruments/Zone',
};

export const WorkingRange = { args: { from: 1400, to: 2200, color: 'seagreen' } };
