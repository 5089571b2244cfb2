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
  ...behaviorStories('any'),
  title: 'Behaviors/Conditions/any',
  argTypes: { above: { control: { type: 'range', min: -40, max: 40 } } },
  render: (args) => {
    const right = behavior(`check-value field="localX" ${attributes(args)}`);
    return scene(
      lamp(
        on(
          'click',
          behavior('any', right, behavior('check-value field="localY" above="0"')),
          light,
        ),
      ),
      button(1, 'Reset', darken),
    );
  },
};

/** A click anywhere but on the upper left of the lamp lights it. */
export const Example = { args: { above: 0 } };
