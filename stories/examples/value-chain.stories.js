import { behavior, chain, element, needle, scene, text } from '../support.js';

export default {
  title: 'Examples/Value chain',
  argTypes: {
    value: { control: { type: 'range', min: -2, max: 12, step: 0.1 } },
    quality: { options: ['good', 'uncertain', 'stale', 'bad'] },
  },
  args: { value: 6.2, quality: 'good' },
  render: ({ value, quality }) =>
    scene(
      element('cgi-scale x="150" y="90" radius="80" start-angle="-90" end-angle="90" max="10"'),
      needle().replace('cgi-path', '$& id="needle"'),
      text('id="number" x="150" y="140" font-size="28"'),
      behavior(
        `value value="${value}" quality="${quality}"`,
        chain('map from="0 10" to="-90 90"', 'set target="#needle" property="rotation"'),
        chain('format decimals="1" unit="bar"', 'set target="#number" property="text"'),
      ),
    ),
};

/** One value, and two branches: one turns the needle, and the other writes the text. */
export const TwoBranches = {};
