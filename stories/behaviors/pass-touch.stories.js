import { behavior, button, darken, element, lamp, light, on, scene } from '../support.js';
import { withRightSide } from './settings.js';

export default {
  ...withRightSide('pass-touch', (right) =>
    scene(
      lamp(on('click', light)),
      element(
        'cgi-rect x="150" y="70" width="70" height="60" opacity="0.3" touchable label="Cover"',
        on('touch', right, behavior('pass-touch')),
      ),
      button(1, 'Reset', darken),
    ),
  ),
  title: 'Behaviors/Actions/pass-touch',
};

/** The cover lets touches through to the lamp. */
export const Example = {};
