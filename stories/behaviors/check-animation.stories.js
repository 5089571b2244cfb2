import { behavior, behaviorStories, chain, darken, lamp, light, on, scene } from '../support.js';

export default {
  ...behaviorStories('check-animation', (subject) =>
    scene(
      lamp(
        chain('animation', 'keyframes property="x" values="50 150"'),
        on('click', darken, behavior('play-animation')),
        on('animation', subject(), light),
      ),
    ),
  ),
  title: 'Behaviors/Conditions/check-animation',
};

/** Click the lamp. */
export const Finished = { args: { phase: 'finished' } };
