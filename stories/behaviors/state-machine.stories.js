import { attributes, behavior, behaviorStories, chain, lamp, scene, text } from '../support.js';

export default {
  ...behaviorStories('state-machine'),
  title: 'Behaviors/State machines/state-machine',
  argTypes: { delay: { control: 'text' } },
  render: (args) => {
    const back = behavior(`go-to state="off" ${attributes(args)}`);
    const off = chain('state name="off"', 'go-to state="on" event="click"');
    return scene(
      lamp(
        text('id="name"'),
        behavior(
          'state-machine',
          off,
          behavior('state name="on"', back),
          behavior('set target="#name" property="text"'),
        ),
      ),
    );
  },
};

/** Click the lamp. */
export const Example = { args: { delay: '2s' } };
