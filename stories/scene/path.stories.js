import { unset } from '../arg-types.js';
import { shapeStories } from '../support.js';

export default {
  ...shapeStories('cgi-path'),
  title: 'Scene/Path',
  args: unset('stroke-dashoffset stroke-linecap x y rotation scale opacity blink'),
};

export const Dashed = {
  args: {
    d: 'M30 160H120Q150 160 150 130V70Q150 40 180 40H270',
    fill: 'none',
    stroke: 'var(--cgi-value)',
    'stroke-width': 8,
    'stroke-dasharray': '16 8',
  },
};
