import { fixed, unset } from '../arg-types.js';
import { behavior, behaviorStories, darken, lamp, light, scene } from '../support.js';

export default {
  ...behaviorStories('go-to', (subject) =>
    scene(
      lamp(
        behavior(
          'state-machine',
          behavior('state name="off"', behavior('on-entry', darken), subject()),
          behavior(
            'state name="on"',
            behavior('on-entry', light),
            behavior('go-to state="off" delay="1s"'),
          ),
        ),
      ),
    ),
  ),
  title: 'Behaviors/State machines/go-to',
  args: unset('delay'),
};

export const OnAClick = { args: { state: 'on', event: 'click' }, parameters: fixed('state') };
