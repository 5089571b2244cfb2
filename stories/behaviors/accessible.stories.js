import { only } from '../arg-types.js';
import { behavior, behaviorStories, chain, lamp, on, scene } from '../support.js';

export default {
  ...behaviorStories('accessible', (subject) =>
    scene(
      lamp(
        behavior(
          'value value="false"',
          subject(
            chain(
              'lookup cases="true: var(--cgi-value); false: var(--cgi-track)"',
              'set property="fill"',
            ),
          ),
        ),
        on('click', behavior('change-value mode="toggle"')),
      ),
    ),
  ),
  title: 'Behaviors/Value processing/accessible',
};

/** A screen reader announces the lamp as a switch that is on or off. */
export const Switch = { args: { as: 'switch' }, argTypes: only('as', 'switch', 'checkbox') };
