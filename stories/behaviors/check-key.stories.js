import { unset } from '../arg-types.js';
import { behaviorStories, button, darken, lamp, light, on, scene } from '../support.js';

export default {
  ...behaviorStories('check-key', (subject) =>
    scene(lamp(on('key', subject(), light)), button(1, 'Reset', darken)),
  ),
  title: 'Behaviors/Conditions/check-key',
  args: unset('no-repeat'),
};

/** Reach the lamp with Tab, then press a key. */
export const Arrows = { args: { keys: 'ArrowUp ArrowRight' } };
