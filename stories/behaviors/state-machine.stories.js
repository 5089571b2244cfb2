import { behavior, lamp, scene, text } from '../support.js';
import { withTwoStates } from './settings.js';

export default {
  ...withTwoStates('state-machine', (off, back) =>
    scene(
      lamp(
        text('id="name"'),
        behavior(
          'state-machine',
          off,
          behavior('state name="on"', back),
          behavior('set target="#name" property="text"'),
        ),
      ),
    ),
  ),
  title: 'Behaviors/State machines/state-machine',
};

/** Click the lamp. */
export const Example = {};
