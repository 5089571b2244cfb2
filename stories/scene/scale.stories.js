import { unset } from '../arg-types.js';
import { attributes, element, scene, shapeStories, simulating } from '../support.js';

export default {
  ...shapeStories('cgi-scale'),
  title: 'Scene/Scale',
  args: {
    min: 0,
    max: 10,
    ...unset('step minor labels flip tick-length decimals stroke fill font-size'),
  },
};

export const Radial = { args: { x: 150, y: 105, radius: 90, ...unset('start-angle end-angle') } };
export const Linear = { args: { x: 30, y: 90, length: 240, ...unset('direction') } };
export const Upright = { args: { x: 150, y: 180, length: 160, direction: 'up' } };

/** The range and the unit come from the tag. */
export const OnATag = {
  args: { tag: 'scale-oil', x: 150, y: 105, radius: 90, ...unset('min max') },
  render: (args) =>
    simulating('scale-oil', 'max="120" unit="°C"', scene(element(`cgi-scale ${attributes(args)}`))),
};
