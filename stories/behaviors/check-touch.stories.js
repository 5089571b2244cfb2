import { behaviorStories, button, darken, lamp, light, on, scene } from '../support.js';

export default {
  ...behaviorStories('check-touch', (subject) =>
    scene(lamp(on('touch', subject(), light)), button(1, 'Reset', darken)),
  ),
  title: 'Behaviors/Conditions/check-touch',
};

export const OnRelease = { args: { phase: 'up' } };
