// These behaviors have no properties of their own, so the controls change what is around them.
import { attributes, behavior, behaviorStories, chain } from '../support.js';

/** `render` gets a condition that matches a touch to the right of a line. */
export const withRightSide = (type, render) => ({
  ...behaviorStories(type),
  args: { above: 0 },
  argTypes: { above: { control: { type: 'range', min: -40, max: 40 } } },
  render: (args) => render(behavior(`check-value field="localX" ${attributes(args)}`)),
});

/** `render` gets a state that a click leaves for the state `on`, and a timed way back. */
export const withTwoStates = (type, render) => ({
  ...behaviorStories(type),
  args: { delay: '2s' },
  argTypes: { delay: { control: 'text' } },
  render: (args) =>
    render(
      chain('state name="off"', 'go-to state="on" event="click"'),
      behavior(`go-to state="off" ${attributes(args)}`),
    ),
});
