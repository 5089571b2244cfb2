import { unset } from '../arg-types.js';
import { shapeStories } from '../support.js';

export default {
  ...shapeStories('cgi-rect'),
  title: 'Scene/Rect',
  args: {
    x: 60,
    y: 50,
    width: 180,
    height: 100,
    rx: 12,
    ...unset('stroke rotation scale opacity blink'),
  },
};

export const Filled = { args: { fill: 'var(--cgi-value)' } };
export const Gradient = {
  args: { fill: 'linear-gradient(to right, var(--cgi-track), var(--cgi-value))' },
};
