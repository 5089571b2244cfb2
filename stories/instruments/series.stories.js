import { element, elementStories, simulating } from '../support.js';

export default {
  ...elementStories('cgi-series', (given) =>
    simulating(
      'flow',
      'min="0" max="50" unit="m³/h" from="24" to="34" period="20s"',
      element(
        'cgi-chart type="xy" label="Pump 1"',
        element('cgi-series label="Flow" tag="flow" axis="x"'),
        element(`cgi-series ${given}`),
        element('cgi-series label="50 Hz" points="0,52 10,51 20,47 30,40 40,30 48,19"'),
      ),
    ),
  ),
  title: 'Instruments/Series',
};

export const OperatingPoint = { args: { label: 'Head', value: 40, min: 0, max: 60, unit: 'm' } };
