import { unset } from '../arg-types.js';
import { elementStories, simulating } from '../support.js';

export default {
  ...elementStories('cgi-alarm', (given) =>
    simulating(
      'tank/level',
      'min="0" max="100" unit="%" period="15s" high-alarm="80"',
      `<cgi-alarm ${given}></cgi-alarm>
<cgi-alarm-banner area="tank/"></cgi-alarm-banner>
<cgi-gauge label="Level" tag="tank/level"></cgi-gauge>`,
    ),
  ),
  title: 'Alarms/Alarm',
  args: unset('priority delay-off out-of-service'),
};

export const OnALimit = {
  args: { tag: 'tank/level', message: 'Tank nearly full', deadband: 5, 'delay-on': '1s' },
};
