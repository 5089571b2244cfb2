import { unset } from '../arg-types.js';
import { shapeStories } from '../support.js';

export default {
  ...shapeStories('cgi-polyline'),
  title: 'Scene/Polyline',
  args: unset(
    'fill stroke-dasharray stroke-linecap stroke-linejoin x y rotation scale opacity blink',
  ),
};

export const APlainPipe = {
  args: { points: '30 160 150 160 150 40 270 40', stroke: 'var(--cgi-line)', 'stroke-width': 8 },
};
