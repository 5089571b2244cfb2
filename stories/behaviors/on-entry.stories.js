import {
  attributes,
  behavior,
  behaviorStories,
  button,
  chain,
  darken,
  lamp,
  light,
  scene,
} from '../support.js';

export default {
  ...behaviorStories('on-entry'),
  title: 'Behaviors/State machines/on-entry',
  argTypes: { delay: { control: 'text' } },
  render: (args) => {
    const back = behavior(`go-to state="off" ${attributes(args)}`);
    const off = chain('state name="off"', 'go-to state="on" event="click"');
    return scene(
      lamp(
        behavior(
          'state-machine',
          off,
          behavior('state name="on"', behavior('on-entry', light), back),
        ),
      ),
      button(1, 'Reset', darken),
    );
  },
};

/** A click enters the state that lights the lamp. */
export const Example = { args: { delay: '2s' } };
