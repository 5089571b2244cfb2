import { element } from '../support.js';

const card = (start) =>
  element(
    `div ${start}`,
    element(
      'cgi-card label="Pump 1"',
      element('cgi-gauge label="Pressure" value="8.1" max="10" unit="bar" high-warning="7.5"'),
      element('cgi-bar label="Flow" value="32" max="50" unit="m³/h"'),
      element('cgi-lamp label="State" value="on"'),
      element('cgi-slider label="Speed" value="60" unit="%"'),
    ),
  );

export default {
  title: 'Layout and themes/Themes',
  argTypes: {
    theme: { control: 'select', options: ['cgi-light', 'cgi-dark', 'cgi-night'] },
    dir: { control: 'select', options: ['ltr', 'rtl'] },
  },
  args: { theme: 'cgi-light', dir: 'ltr' },
  render: ({ theme, dir }) => card(`class="${theme}" dir="${dir}"`),
  parameters: {
    snippet: {
      setup: '<!-- themes.css is beside cgi.js. -->\n<link rel="stylesheet" href="themes.css" />',
    },
  },
};

export const Light = {};
export const Dark = { args: { theme: 'cgi-dark' } };
export const Night = { args: { theme: 'cgi-night' } };
export const RightToLeft = { args: { dir: 'rtl' } };
