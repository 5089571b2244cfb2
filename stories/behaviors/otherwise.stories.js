import { behavior, darken, lamp, light, on, scene } from '../support.js';
import { withRightSide } from './settings.js';

export default {
  ...withRightSide('otherwise', (right) =>
    scene(lamp(on('click', behavior('conditional', right, light, behavior('otherwise', darken))))),
  ),
  title: 'Behaviors/Actions/otherwise',
};

/** The right of the lamp lights it, and the left darkens it. */
export const Example = {};
