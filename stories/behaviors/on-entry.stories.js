import { behavior, button, darken, lamp, light, scene } from '../support.js';
import { withTwoStates } from './settings.js';

export default {
  ...withTwoStates('on-entry', (off, back) =>
    scene(
      lamp(
        behavior(
          'state-machine',
          off,
          behavior('state name="on"', behavior('on-entry', light), back),
        ),
      ),
      button(1, 'Reset', darken),
    ),
  ),
  title: 'Behaviors/State machines/on-entry',
};

/** A click enters the state that lights the lamp. */
export const Example = {};
