import { unset } from '../arg-types.js';
import { behaviorStories, needle, scene, simulating } from '../support.js';

export default {
  ...behaviorStories('bind', (subject) =>
    simulating('bind', 'max="10" period="10s"', scene(needle(subject()))),
  ),
  title: 'Behaviors/Value processing/bind',
  args: unset('wrap'),
};

export const Needle = {
  args: { tag: 'bind', from: '0 10', to: '-90 90', ease: '500ms', property: 'rotation' },
};
