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
  ...behaviorStories('on-exit'),
  title: 'Behaviors/State machines/on-exit',
  argTypes: { delay: { control: 'text' } },
  render: (args) => {
    const back = behavior(`go-to state="off" ${attributes(args)}`);
    const off = chain('state name="off"', 'go-to state="on" event="click"');
    return scene(
      lamp(
        behavior(
          'state-machine',
          off,
          behavior('state name="on"', behavior('on-exit', light), back),
        ),
      ),
      button(1, 'Reset', darken),
    );
  },
};

/** The lamp lights when the state that a click enters is left again. */
export const Example = { args: { delay: '2s' } };
