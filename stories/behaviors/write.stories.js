import { behavior, behaviorStories, button, readout, scene } from '../support.js';

export default {
  ...behaviorStories(
    'write',
    (write) => `<cgi-tag name="setpoint" min="0" max="100" value="20"></cgi-tag>
${scene(readout(behavior('bind tag="setpoint" property="text"')), button(1, 'Write', write()))}`,
  ),
  title: 'Behaviors/Actions/write',
};

export const Setpoint = { args: { tag: 'setpoint', value: '60' } };
