import { behavior, behaviorStories, lamp, light, on, scene } from '../support.js';

export default {
  ...behaviorStories('check-timer', (subject) =>
    scene(lamp(behavior('timer duration="1s" loop running'), on('timer', subject(), light))),
  ),
  title: 'Behaviors/Conditions/check-timer',
};

export const ThirdRound = { args: { count: 3 } };
