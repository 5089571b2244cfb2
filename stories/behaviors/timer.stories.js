import { behavior, behaviorStories, on, readout, scene } from '../support.js';

export default {
  ...behaviorStories('timer', (subject) =>
    scene(
      readout(
        subject(),
        behavior('bind value="0" property="text"'),
        on('timer', behavior('change-value field="count"')),
      ),
    ),
  ),
  title: 'Behaviors/Control/timer',
};

export const Counting = { args: { duration: '1s', loop: true, running: true } };
