import { unset } from '../arg-types.js';
import { behavior, behaviorStories, lamp, scene, simulating } from '../support.js';

export default {
  ...behaviorStories('map', (subject) =>
    simulating(
      'map',
      'max="10" period="10s"',
      scene(lamp(behavior('value tag="map"', subject(behavior('set property="fill"'))))),
    ),
  ),
  title: 'Behaviors/Value processing/map',
  args: unset('easing'),
};

export const Colours = { args: { from: '0 5 10', to: 'var(--cgi-track) var(--cgi-value) black' } };
