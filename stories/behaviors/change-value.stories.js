import { unset } from '../arg-types.js';
import { behavior, behaviorStories, button, readout, scene } from '../support.js';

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
