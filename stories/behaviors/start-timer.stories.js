import { behavior, behaviorStories, darken, lamp, light, on, scene } from '../support.js';

export default {
  ...behaviorStories('start-timer', (subject) =>
    scene(
      lamp(behavior('timer duration="2s"'), on('click', light, subject()), on('timer', darken)),
    ),
  ),
  title: 'Behaviors/Actions/start-timer',
};

/** The lamp goes out two seconds after the last click. */
export const StairLight = { args: { command: 'restart' } };
