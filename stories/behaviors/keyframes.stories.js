import { behavior, behaviorStories, lamp, scene } from '../support.js';

export default {
  ...behaviorStories('keyframes', (subject) =>
    scene(lamp(behavior('animation duration="2s" loop playing', subject()))),
  ),
  title: 'Behaviors/Control/keyframes',
};

export const Bounce = {
  args: { property: 'y', values: '50 150 50', times: '0 0.3 1', easing: 'ease-in-out' },
};
