import { behavior, button, darken, lamp, light, on, scene } from '../support.js';
import { withRightSide } from './settings.js';

export default {
  ...withRightSide('not', (right) =>
    scene(lamp(on('click', behavior('not', right), light)), button(1, 'Reset', darken)),
  ),
  title: 'Behaviors/Conditions/not',
};

/** Only a click on the left of the lamp lights it. */
export const Example = {};
