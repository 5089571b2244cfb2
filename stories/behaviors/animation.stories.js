import { unset } from '../arg-types.js';
import { behavior, behaviorStories, needle, scene } from '../support.js';

export default {
  ...behaviorStories('animation', (subject) =>
    scene(
      needle(
        subject(behavior('keyframes property="rotation" values="-60 60" easing="ease-in-out"')),
      ),
    ),
  ),
  title: 'Behaviors/Control/animation',
  args: unset('speed'),
};

export const Swinging = { args: { duration: '1s', loop: true, alternate: true, playing: true } };
