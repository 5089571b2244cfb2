import { unset } from '../arg-types.js';
import { shapeStories } from '../support.js';

export default {
  ...shapeStories('cgi-svg'),
  title: 'Scene/SVG',
  args: unset('x y rotation scale opacity blink'),
};

export const ADrawing = { args: { src: 'station.svg', width: 300, height: 200 } };
