import { attributes, chain, element, scene } from '../support.js';

export default {
  title: 'Behaviors/Behavior',
  component: 'cgi-behavior',
  argTypes: { value: { control: { type: 'range', min: -20, max: 120 } } },
  render: (args) =>
    scene(
      element('cgi-scale x="150" y="105" radius="90"'),
      element(
        'cgi-path x="150" y="105" d="M-3 0 0-75 3 0Z"',
        chain(
          `value ${attributes(args)}`,
          'map from="0 100" to="-135 135"',
          'set property="rotation"',
        ),
      ),
    ),
};

export const Chain = { args: { value: 40 } };
