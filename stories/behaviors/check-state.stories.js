import { behavior, behaviorStories, button, darken, lamp, light, on, scene } from '../support.js';

export default {
  ...behaviorStories('check-state', (subject) =>
    scene(
      lamp(behavior('control-state id="state"'), on('click', subject(), light)),
      button(0, 'Select', behavior('change-state target="#state" state="selected"')),
      button(2, 'Reset', darken),
    ),
  ),
  title: 'Behaviors/Conditions/check-state',
};

/** A click lights the lamp only once it is selected. */
export const Selected = { args: { state: 'selected' } };
