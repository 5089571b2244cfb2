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
  ...behaviorStories('otherwise'),
  title: 'Behaviors/Actions/otherwise',
  argTypes: { above: { control: { type: 'range', min: -40, max: 40 } } },
  render: (args) => {
    const right = behavior(`check-value field="localX" ${attributes(args)}`);
    return scene(
      lamp(on('click', behavior('conditional', right, light, behavior('otherwise', darken)))),
    );
  },
};

/** The right of the lamp lights it, and the left darkens it. */
export const Example = { args: { above: 0 } };
