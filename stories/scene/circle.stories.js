import { unset } from '../arg-types.js';
import { shapeStories } from '../support.js';

const content = '<cgi-rect x="-70" width="140" height="70" fill="var(--cgi-value)"></cgi-rect>';

export default {
  ...shapeStories('cgi-circle', content),
  title: 'Scene/Circle',
  args: unset('stroke rotation scale opacity blink'),
};

export const Clipping = { args: { x: 150, y: 100, r: 70, fill: 'var(--cgi-track)', clip: true } };
