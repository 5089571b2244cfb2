import { unset } from '../arg-types.js';
import { behavior, behaviorStories, needle, scene, simulating } from '../support.js';

export default {
  ...behaviorStories('filter', (subject) =>
    simulating(
      'noisy',
      'signal="random-walk" period="2s" min="-90" max="90"',
      scene(needle(behavior('value tag="noisy"', subject(behavior('set property="rotation"'))))),
    ),
  ),
  title: 'Behaviors/Value processing/filter',
  args: unset('deadband rate-limit'),
};

export const Smoothing = { args: { smoothing: '2s' } };
