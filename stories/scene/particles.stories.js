import { unset } from '../arg-types.js';
import { mesh, space } from '../3d/space.js';
import { attributes, element, scene, shapeStories, simulating } from '../support.js';

export default { ...shapeStories('cgi-particles'), title: 'Scene/Particles' };

export const Spray = { args: { x: 150, y: 20, length: 160, rate: 70, ...unset('type spread') } };
export const Steam = { args: { type: 'steam', x: 150, y: 190, length: 160, rate: 100 } };
export const BulkGoods = {
  args: {
    type: 'bulk',
    x: 40,
    y: 40,
    direction: 'right',
    length: 180,
    fall: 140,
    width: 16,
    rate: 100,
  },
};

/** The particles stop, and turn into outlines, while the rate is stale. */
export const Stale = {
  args: { x: 150, y: 20, length: 160, tag: 'flow' },
  render: (args) =>
    simulating(
      'flow',
      'min="0" max="40" failure="dropout" fail-every="8s" fail-for="4s"',
      scene(element(`cgi-particles ${attributes(args)}`)),
    ),
};

export const In3D = {
  name: 'In 3D',
  args: { type: 'steam', y: 0.5, length: 1.5, rate: 100 },
  render: (args) =>
    space(
      element('cgi-camera orbit'),
      mesh('shape="cylinder" radius="0.2" material="metal"'),
      element(`cgi-particles ${attributes(args)}`),
    ),
};
