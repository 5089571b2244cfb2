import { fixed, unset } from '../arg-types.js';
import { behavior, behaviorStories, button, element, scene, text } from '../support.js';

export default {
  ...behaviorStories('transition', (subject) =>
    scene(
      element(
        'cgi-view name="first"',
        text('x="150" y="70" text="First"'),
        button(2, 'Next', subject()),
      ),
      element(
        'cgi-view name="second"',
        text('x="150" y="70" text="Second"'),
        button(0, 'Back', behavior('transition view="first" effect="slide-back"')),
      ),
    ),
  ),
  title: 'Behaviors/Actions/transition',
  args: unset('duration'),
};

export const Slide = { args: { view: 'second', effect: 'slide' }, parameters: fixed('view') };
