import { behavior, button, darken, lamp, light, scene } from '../support.js';
import { withTwoStates } from './settings.js';

export default {
  ...withTwoStates('on-exit', (off, back) =>
    scene(
      lamp(
        behavior(
          'state-machine',
          off,
          behavior('state name="on"', behavior('on-exit', light), back),
        ),
      ),
      button(1, 'Reset', darken),
    ),
  ),
  title: 'Behaviors/State machines/on-exit',
};

/** The lamp lights when the state that a click enters is left again. */
export const Example = {};
