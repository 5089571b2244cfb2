import { fixed, only } from '../arg-types.js';
import { element, elementStories } from '../support.js';

const source = element(
  'cgi-source type="simulator"',
  element('cgi-tag name="cooling" unit="kW" decimals="0" from="150" to="190" period="30s"'),
  element('cgi-tag name="brewhouse" unit="kW" decimals="0" from="60" to="110" period="20s"'),
  element('cgi-tag name="packaging" unit="kW" decimals="0" from="40" to="80" failure="dropout"'),
  element('cgi-tag name="filler" states="Stopped Running Cleaning Fault" period="24s"'),
);

const power = ['Cooling', 'Brewhouse', 'Packaging'].map((label) =>
  element(`cgi-series label="${label}" tag="${label.toLowerCase()}"`),
);

const chartOf = (...series) =>
  elementStories('cgi-chart', (given) => `${source}\n${element(`cgi-chart ${given}`, ...series)}`);

export default { ...chartOf(...power), title: 'Instruments/Chart', args: { label: 'Power' } };

export const Shares = { args: { type: 'pareto' }, argTypes: only('type', 'pareto', 'donut') };
export const ByShift = {
  args: {
    label: 'Energy',
    aggregate: 'integral',
    period: 'shift',
    periods: 3,
    shifts: '06:00 Early; 14:00 Late; 22:00 Night',
  },
  argTypes: only('aggregate', 'integral', 'mean'),
};
export const Timeline = {
  ...chartOf(element('cgi-series label="Filler" tag="filler"')),
  args: { type: 'timeline', label: 'Line 1', span: '1min', height: 140 },
  parameters: fixed('type'),
};
