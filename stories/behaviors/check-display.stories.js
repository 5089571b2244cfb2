import { behaviorStories, button, darken, lamp, light, on, scene } from '../support.js';

export default {
  ...behaviorStories('check-display', (subject) =>
    scene(lamp(on('click', subject(), light)), button(1, 'Reset', darken)),
  ),
  title: 'Behaviors/Conditions/check-display',
};

/** A page that names no display is the display `main`. With any other id here, the lamp ignores clicks. */
export const Main = { args: { displays: 'main' } };
