// The namespace `geometry`.
export { box, EMPTY, grow, intersects, union, withPoint } from '../nodes/box.js';
export { arcBox, polar } from '../nodes/polar.js';
