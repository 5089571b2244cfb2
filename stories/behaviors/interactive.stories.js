import { fixed } from '../arg-types.js';
import { behavior, behaviorStories, element, scene } from '../support.js';

const drag =
  'interactor category="relative" take-event="drag-start" move-event="drag" field="dx" release-event="drag-end"';

export default {
  ...behaviorStories('interactive', (subject) =>
    scene(
      element(
        'cgi-circle x="150" y="100" r="30" fill="var(--cgi-value)" touchable drag label="Drag me"',
        subject(),
        behavior(drag),
      ),
    ),
  ),
  title: 'Behaviors/Control/interactive',
};

export const Dragged = {
  args: { properties: 'x', category: 'relative' },
  parameters: fixed('category'),
};
