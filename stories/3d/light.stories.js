import { unset } from '../arg-types.js';
import { element, elementStories } from '../support.js';
import { space, STILL_LIFE } from './space.js';

export default {
  ...elementStories('cgi-light', (given) =>
    space(
      element('cgi-light type="sky" intensity="0.3"'),
      element(`cgi-light ${given}`),
      ...STILL_LIFE,
    ),
  ),
  title: '3D/Light',
  args: unset('color intensity'),
};

export const Directional = { args: { x: -2, y: 4, z: 3, shadow: true } };
export const Spot = { args: { type: 'spot', y: 3, z: 1, angle: 50, shadow: true } };
export const Point = { args: { type: 'point', x: 0.6, y: 0.6, z: 1, color: 'gold' } };
