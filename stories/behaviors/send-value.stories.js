import {
  attributes,
  behavior,
  behaviorStories,
  on,
  readout,
  scene,
  simulating,
} from '../support.js';

export default {
  ...behaviorStories('send-value'),
  title: 'Behaviors/Value processing/send-value',
  // The handler is on the same node, where every strategy reaches it, so the control is the condition's.
  argTypes: { above: { control: { type: 'range', min: 0, max: 9 } } },
  render: (args) =>
    simulating(
      'sent',
      'max="10" period="6s"',
      scene(
        behavior(
          'value tag="sent"',
          behavior('send-value event="high"', behavior(`check-value ${attributes(args)}`)),
        ),
        on('high', behavior('change-value target="#last"')),
        readout(behavior('bind id="last" decimals="1" property="text"')),
      ),
    ),
};

export const OnlyHighValues = { args: { above: 7 } };
