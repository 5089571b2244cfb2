import {
  behavior,
  behaviorStories,
  button,
  darken,
  lamp,
  light,
  scene,
  simulating,
} from '../support.js';

export default {
  ...behaviorStories('action-on-value', (subject) =>
    simulating(
      'peak',
      'max="10" period="6s"',
      scene(
        lamp(behavior('value tag="peak"', subject(behavior('check-value above="9"'), light))),
        button(1, 'Reset', darken),
      ),
    ),
  ),
  title: 'Behaviors/Value processing/action-on-value',
};

export const Latch = { args: { edge: true } };
