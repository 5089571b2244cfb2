import { behaviorStories, button, darken, lamp, light, scene } from '../support.js';

export default {
  ...behaviorStories('event-handler', (subject) =>
    scene(lamp(subject(light)), button(1, 'Reset', darken)),
  ),
  title: 'Behaviors/Control/event-handler',
};

/** Click the lamp. Try the event `hover` too. */
export const Click = { args: { event: 'click' } };
