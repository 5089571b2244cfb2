import { unset } from '../arg-types.js';
import { shapeStories } from '../support.js';

const valve = `<svg xmlns='http://www.w3.org/2000/svg' width='40' height='24'>
<path d='M0 0 40 24V0L0 24Z' fill='steelblue'/></svg>`;

export default {
  ...shapeStories('cgi-image'),
  title: 'Scene/Image',
  args: unset('preserve-aspect-ratio rotation scale opacity blink'),
};

export const Fitted = {
  args: { x: 75, y: 25, width: 150, height: 150, href: `data:image/svg+xml,${valve}` },
};
