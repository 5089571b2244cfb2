import { fixed, unset } from '../arg-types.js';
import { attributes, element, elementStories } from '../support.js';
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

/** A second camera, in a corner of the first camera's picture. */
export const Inset = {
  args: {
    viewport: '320 8 152 100',
    projection: 'orthographic',
    size: 3.5,
    y: 5,
    'rotation-x': -90,
  },
  parameters: fixed('y'),
  render: (args) =>
    space(element('cgi-camera orbit'), element(`cgi-camera ${attributes(args)}`), ...STILL_LIFE),
};
