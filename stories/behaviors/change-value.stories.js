import { unset } from '../arg-types.js';
import { behavior, behaviorStories, button, element, readout, scene, text } from '../support.js';

export default {
  ...behaviorStories('change-value', (subject) =>
    scene(
      readout(behavior('bind id="count" value="0" property="text"')),
      button(1, 'Change', subject()),
    ),
  ),
  title: 'Behaviors/Actions/change-value',
  args: unset('min'),
};

export const Step = { args: { target: '#count', mode: 'relative', value: '0.1', max: 1 } };

/** One request reaches every value in the group. */
export const Broadcast = {
  args: { strategy: 'broadcast', target: '#counters', mode: 'relative', value: '1' },
  render: behaviorStories('change-value', (subject) =>
    scene(
      element(
        'cgi-node id="counters"',
        text('x="100" y="70" font-size="32"', behavior('bind value="0" property="text"')),
        text('x="200" y="70" font-size="32"', behavior('bind value="10" property="text"')),
      ),
      button(1, 'Change', subject()),
    ),
  ).render,
};
