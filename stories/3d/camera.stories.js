import { fixed, unset } from '../arg-types.js';
import { element, elementStories } from '../support.js';
import { space, STILL_LIFE } from './space.js';

export default {
  ...elementStories('cgi-camera', (given) => space(element(`cgi-camera ${given}`), ...STILL_LIFE)),
  title: '3D/Camera',
};

export const Orbit = { args: { orbit: true, ...unset('fov') } };
export const Placed = { args: { x: -3, y: 1, z: 5, 'look-at': '0 0 0', ...unset('fov orbit') } };
export const Plan = {
  args: { projection: 'orthographic', size: 4, y: 5, 'rotation-x': -90, ...unset('x z') },
  parameters: fixed('y'),
};
