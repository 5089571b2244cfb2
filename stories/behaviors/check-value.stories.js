import { unset } from '../arg-types.js';
import { behaviorStories, button, darken, lamp, light, on, scene } from '../support.js';

export default {
  ...behaviorStories('check-value', (subject) =>
    scene(lamp(on('click', subject(), light)), button(1, 'Reset', darken)),
  ),
  title: 'Behaviors/Conditions/check-value',
  args: unset('below'),
};

/** Only a click on the right half lights it. */
export const RightHalf = { args: { field: 'localX', above: 0 } };
