import { unset } from '../arg-types.js';
import { behavior, behaviorStories, needle, scene, simulating } from '../support.js';

export default {
  ...behaviorStories('interpolate', (subject) =>
    simulating(
      'heading',
      'signal="step" period="4s" from="30" to="330" max="360"',
      scene(needle(behavior('value tag="heading"', subject(behavior('set property="rotation"'))))),
    ),
  ),
  title: 'Behaviors/Value processing/interpolate',
  args: unset('easing'),
};

export const TheShortWayRound = { args: { duration: '1s', wrap: 360 } };

export const Spring = { args: { duration: '1.5s', wrap: 360, easing: 'spring(0.6)' } };
