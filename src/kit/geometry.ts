// The package exports this module as the namespace `geometry`.
export {
  area,
  box,
  contains,
  EMPTY,
  grow,
  intersection,
  intersects,
  shift,
  union,
  withPoint,
} from '../nodes/box.js';
export { arcBox, polar } from '../nodes/polar.js';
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

/** Limits a number to a range. If `low` is above `high`, the result is `high`. */
export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));
