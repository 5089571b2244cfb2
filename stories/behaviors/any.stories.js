import { behavior, button, darken, lamp, light, on, scene } from '../support.js';
import { withRightSide } from './settings.js';

export default {
  ...withRightSide('any', (right) =>
    scene(
      lamp(
        on(
          'click',
          behavior('any', right, behavior('check-value field="localY" above="0"')),
          light,
        ),
      ),
      button(1, 'Reset', darken),
    ),
  ),
  title: 'Behaviors/Conditions/any',
};

/** A click anywhere but on the upper left of the lamp lights it. */
export const Example = {};
