import { unset } from '../arg-types.js';
import { shapeStories } from '../support.js';

export default {
  ...shapeStories('cgi-arc'),
  title: 'Scene/Arc',
  args: {
    x: 150,
    y: 110,
    radius: 80,
    'start-angle': -135,
    'end-angle': 60,
    ...unset('rotation scale opacity blink'),
  },
};

export const Stroked = {
  args: {
    stroke: 'var(--cgi-value)',
    'stroke-width': 14,
    ...unset('stroke-linecap stroke-dasharray'),
  },
};
export const Sector = { args: { stroke: 'none', fill: 'var(--cgi-value)' } };
