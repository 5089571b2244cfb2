import { elementStories, simulating } from '../support.js';

const gauge = (given, content = '') => `<cgi-gauge ${given}>${content}</cgi-gauge>`;

export default {
  ...elementStories('cgi-gauge', (given) => gauge(given)),
  title: 'Instruments/Gauge',
  args: {
    label: 'Discharge pressure',
    value: '6.2',
    min: 0,
    max: 10,
    unit: 'bar',
    setpoint: 6.5,
    'low-alarm': 1,
    'high-warning': 7.5,
    'high-alarm': 9,
  },
};

export const Arc = {};
export const Needle = { args: { variant: 'needle' } };
export const HalfCircle = { args: { 'start-angle': -90, 'end-angle': 90 } };
export const Warning = { args: { value: '8.1' } };
export const Alarm = { args: { value: '9.4' } };
export const OverRange = { args: { value: '13' } };
export const Stale = { args: { 'stale-after': '1s' } };
export const NoData = { args: { value: undefined } };

export const Failing = {
  ...elementStories('cgi-gauge', (given) =>
    simulating('failing', 'max="10" failure="bad" fail-every="6s" fail-for="3s"', gauge(given)),
  ),
  args: { tag: 'failing', value: undefined },
};

export const Sizes = {
  ...elementStories('cgi-gauge', (given) =>
    [64, 96, 160, 360].map((size) => gauge(`${given} style="width: ${size}px"`)).join('\n'),
  ),
};
