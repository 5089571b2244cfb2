import {
  attributes,
  behavior,
  behaviorStories,
  button,
  darken,
  lamp,
  light,
  on,
  scene,
} from '../support.js';

export default {
  ...behaviorStories('not'),
  title: 'Behaviors/Conditions/not',
  argTypes: { above: { control: { type: 'range', min: -40, max: 40 } } },
  render: (args) => {
    const right = behavior(`check-value field="localX" ${attributes(args)}`);
    return scene(lamp(on('click', behavior('not', right), light)), button(1, 'Reset', darken));
  },
};

/** Only a click on the left of the lamp lights it. */
export const Example = { args: { above: 0 } };
