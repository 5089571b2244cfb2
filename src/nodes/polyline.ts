import { SceneNode } from '../core/node.js';
import { outline } from './outline.js';
import { token } from './tokens.js';

/** Straight lines through points. */
export class Polyline extends SceneNode.with({
  kind: 'polyline',
  properties: {
    /** Pairs of x and y. */
    points: { type: 'numbers' },
    ...outline,
    /** Fills the enclosed area. */
    fill: { ...outline.fill, default: 'none' },
    /** A CSS colour or gradient. */
    stroke: { ...outline.stroke, default: token('ink') },
  },
}) {
  override validate(): string | undefined {
    return pointsMistake(this.props.points) ?? super.validate?.();
  }
}

/** Returns an error message if the list is not made of x, y pairs. */
export const pointsMistake = (points: readonly number[] = []): string | undefined =>
  points.length % 2 ? 'points: each x needs a y.' : undefined;
