import {
  attributes,
  behavior,
  behaviorStories,
  button,
  darken,
  element,
  lamp,
  light,
  on,
  scene,
} from '../support.js';

export default {
  ...behaviorStories('pass-touch'),
  title: 'Behaviors/Actions/pass-touch',
  argTypes: { above: { control: { type: 'range', min: -40, max: 40 } } },
  render: (args) => {
    const right = behavior(`check-value field="localX" ${attributes(args)}`);
    return scene(
      lamp(on('click', light)),
      element(
        'cgi-rect x="150" y="70" width="70" height="60" opacity="0.3" touchable label="Cover"',
        on('touch', right, behavior('pass-touch')),
      ),
      button(1, 'Reset', darken),
    );
  },
};

/** The cover lets touches through to the lamp. */
export const Example = { args: { above: 0 } };
