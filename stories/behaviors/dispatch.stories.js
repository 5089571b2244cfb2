import { fixed } from '../arg-types.js';
import {
  behavior,
  behaviorStories,
  button,
  darken,
  lamp,
  light,
  on,
  scene,
  text,
} from '../support.js';

const note = (words) => behavior(`set target="#heard" property="text" value="${words}"`);

export default {
  ...behaviorStories('dispatch', (subject) =>
    scene(
      lamp(on('light', light)),
      text('id="heard" x="150" y="128" text="Not sent yet"'),
      on('light', note('The scene heard it too')),
      button(0, 'Send', note('Only the lamp heard it'), subject()),
      button(2, 'Reset', darken, note('Not sent yet')),
    ),
  ),
  title: 'Behaviors/Actions/dispatch',
};

/** With `bubble` or `tunnel`, the scene around the lamp hears the event too. */
export const ToATarget = {
  args: { event: 'light', target: '#lamp', strategy: 'direct' },
  parameters: fixed('event'),
};
