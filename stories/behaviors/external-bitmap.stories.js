import { fixed } from '../arg-types.js';
import { behaviorStories, element, scene } from '../support.js';

export default {
  ...behaviorStories('external-bitmap', (subject) =>
    scene(element('cgi-image x="90" y="40" width="120" height="120"', subject())),
  ),
  title: 'Behaviors/Value processing/external-bitmap',
};

export const ByUrl = {
  args: {
    manager: 'url',
    resource:
      "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' width='40' height='24'><path d='M0 0 40 24V0L0 24Z' fill='steelblue'/></svg>",
  },
  parameters: fixed('manager'),
};
