import { element } from '../support.js';

export default {
  component: 'cgi-grid',
  title: 'Layout and themes/Grid',
  render: () =>
    element(
      'cgi-grid',
      ...[42, 55, 61, 78, 35, 93].map((value, i) =>
        element(
          `cgi-gauge label="Pump ${i + 1}" value="${value}" unit="%" high-warning="75" high-alarm="90"`,
        ),
      ),
    ),
  parameters: { layout: 'padded' },
};

export const Gauges = {};
