// The namespace `geometry`.
export { box, EMPTY, grow, intersects, union, withPoint } from '../nodes/box.js';
export { arcBox, polar } from '../nodes/polar.js';
export { area, intersection } from '../nodes/box.js';
export {
  IDENTITY,
  invert,
  localMatrix,
  multiply,
  transformBox,
  transformPoint,
  translation,
  untransformPoint,
} from '../nodes/matrix.js';
