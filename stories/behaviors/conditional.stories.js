import {
  attributes,
  behavior,
  behaviorStories,
  darken,
  lamp,
  light,
  on,
  scene,
} from '../support.js';

export default {
  ...behaviorStories('conditional'),
  title: 'Behaviors/Actions/conditional',
  argTypes: { above: { control: { type: 'range', min: -40, max: 40 } } },
  render: (args) => {
    const right = behavior(`check-value field="localX" ${attributes(args)}`);
    return scene(lamp(on('click', darken, behavior('conditional', right, light))));
  },
};

/** Every click darkens the lamp, and one on its right then lights it. */
export const Example = { args: { above: 0 } };
