import { behavior, button, darken, lamp, light, on, scene } from '../support.js';
import { withRightSide } from './settings.js';

export default {
  ...withRightSide('all', (right) =>
    scene(
      lamp(
        on(
          'click',
          behavior('all', right, behavior('check-value field="localY" above="0"')),
          light,
        ),
      ),
      button(1, 'Reset', darken),
    ),
  ),
  title: 'Behaviors/Conditions/all',
};

/** Only a click on the lower right of the lamp lights it. */
export const Example = {};
