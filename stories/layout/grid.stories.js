import { element } from '../support.js';

const gauge = (_, i) =>
  element(
    `cgi-gauge label="Pump ${i + 1}" value="${25 + ((i * 17) % 70)}" unit="%" high-warning="75" high-alarm="90"`,
  );

export default {
  component: 'cgi-grid',
  title: 'Layout and themes/Grid',
  argTypes: { gauges: { control: { type: 'range', min: 1, max: 24 } } },
  render: ({ gauges }) => element('cgi-grid', ...Array.from({ length: gauges }, gauge)),
  parameters: { layout: 'padded' },
};

export const Gauges = { args: { gauges: 6 } };
