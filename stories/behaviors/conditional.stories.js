import { behavior, darken, lamp, light, on, scene } from '../support.js';
import { withRightSide } from './settings.js';

export default {
  ...withRightSide('conditional', (right) =>
    scene(lamp(on('click', darken, behavior('conditional', right, light)))),
  ),
  title: 'Behaviors/Actions/conditional',
};

/** Every click darkens the lamp, and one on its right then lights it. */
export const Example = {};
