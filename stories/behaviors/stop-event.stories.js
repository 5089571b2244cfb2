import { behaviorStories, darken, lamp, light, on, scene } from '../support.js';

export default {
  ...behaviorStories('stop-event', (subject) =>
    scene(on('click', darken), lamp(on('click', light, subject()))),
  ),
  title: 'Behaviors/Actions/stop-event',
};

/** A click on the scene darkens the lamp. One on the lamp never gets there. */
export const KeptFromTheScene = { args: { immediate: false } };
