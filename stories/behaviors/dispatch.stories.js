import { behaviorStories, button, darken, lamp, light, on, scene } from '../support.js';

export default {
  ...behaviorStories('dispatch', (subject) =>
    scene(lamp(on('light', light)), button(0, 'Send', subject()), button(2, 'Reset', darken)),
  ),
  title: 'Behaviors/Actions/dispatch',
};

export const ToATarget = { args: { event: 'light', target: '#lamp', strategy: 'direct' } };
