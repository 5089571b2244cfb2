import { fixed } from '../arg-types.js';
import { behavior, behaviorStories, element, scene } from '../support.js';

export default {
  ...behaviorStories('interactor-output', (subject) =>
    scene(
      element(
        'cgi-path x="150" y="100" d="M-40-25h80v50h-80Z" fill="var(--cgi-value)" touchable drag label="Crate"',
        behavior('interactive properties="position rotation" category="relative"'),
        behavior(
          'interactor category="relative" take-event="drag-start" move-event="drag" release-event="drag-end"',
          behavior('interactor-output property="position"'),
          subject(),
        ),
      ),
    ),
  ),
  title: 'Behaviors/Control/interactor-output',
};

/** One drag moves the crate, and also rolls it. */
export const MoveAndRoll = {
  args: { property: 'rotation', field: 'dx' },
  parameters: fixed('property'),
};
