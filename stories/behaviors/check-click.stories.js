import { behaviorStories, button, darken, lamp, light, on, scene } from '../support.js';

export default {
  ...behaviorStories('check-click', (subject) =>
    scene(lamp(on('click', subject(), light)), button(1, 'Reset', darken)),
  ),
  title: 'Behaviors/Conditions/check-click',
};

export const DoubleClick = { args: { count: 2 } };

/** Hold the lamp for a second, and let go. */
export const LongClick = { args: { length: 'long' } };
