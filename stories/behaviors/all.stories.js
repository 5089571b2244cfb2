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
  ...behaviorStories('all'),
  title: 'Behaviors/Conditions/all',
  argTypes: { above: { control: { type: 'range', min: -40, max: 40 } } },
  render: (args) => {
    const right = behavior(`check-value field="localX" ${attributes(args)}`);
    return scene(
      lamp(
        on(
          'click',
          behavior('all', right, behavior('check-value field="localY" above="0"')),
          light,
        ),
      ),
      button(1, 'Reset', darken),
    );
  },
};

/** Only a click on the lower right of the lamp lights it. */
export const Example = { args: { above: 0 } };
