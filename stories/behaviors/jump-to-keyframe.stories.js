import { behavior, behaviorStories, lamp, scene, simulating } from '../support.js';

export default {
  ...behaviorStories('jump-to-keyframe', (subject) =>
    simulating(
      'door',
      'max="10" period="8s"',
      scene(
        lamp(
          behavior(
            'animation',
            behavior('keyframes property="x" values="60 240"'),
            behavior('keyframes property="scale" values="0.5 1 0.5"'),
          ),
          behavior('value tag="door"', subject()),
        ),
      ),
    ),
  ),
  title: 'Behaviors/Value processing/jump-to-keyframe',
};

export const FromATag = { args: { min: 0, max: 10 } };
