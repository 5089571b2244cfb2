import { unset } from '../arg-types.js';
import { behavior, behaviorStories, lamp, scene, text } from '../support.js';

export default {
  ...behaviorStories('control-state', (subject) =>
    scene(
      lamp(subject(behavior('set target="#state" property="text"'))),
      text('id="state" x="150" y="150"'),
    ),
  ),
  title: 'Behaviors/Control/control-state',
  args: unset('state selected toggle'),
};

/** Hover over the lamp, press it, and reach it with Tab. */
export const Name = {};
