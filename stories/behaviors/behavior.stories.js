import { attributes, scene } from '../support.js';

export default {
  title: 'Behaviors/Behavior',
  component: 'cgi-behavior',
  argTypes: { value: { control: { type: 'range', min: -20, max: 120 } } },
  parameters: { controls: { include: ['value'] } },
  render: (args) =>
    scene(`<cgi-scale x="150" y="105" radius="90"></cgi-scale>
  <cgi-path x="150" y="105" d="M-3 0 0-75 3 0Z">
    <cgi-behavior type="value" ${attributes(args)}>
      <cgi-behavior type="map" from="0 100" to="-135 135">
        <cgi-behavior type="set" property="rotation"></cgi-behavior>
      </cgi-behavior>
    </cgi-behavior>
  </cgi-path>`),
};

export const Chain = { args: { value: 40 } };
