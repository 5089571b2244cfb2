import { behaviorStories, chain, lamp, on, scene } from '../support.js';

export default {
  ...behaviorStories('change-state', (subject) =>
    scene(
      lamp(
        chain(
          'control-state state="selected" toggle',
          'lookup cases="on: var(--cgi-value); off: var(--cgi-track)"',
          'set property="fill"',
        ),
        on('click', subject()),
      ),
    ),
  ),
  title: 'Behaviors/Actions/change-state',
};

export const Toggle = { args: { state: 'selected', mode: 'toggle' } };
