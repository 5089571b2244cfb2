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
    /** Fills what it encloses. */
    fill: { ...outline.fill, default: 'none' },
    /** A CSS colour or gradient. */
    stroke: { ...outline.stroke, default: token('ink') },
  },
}) {
  override validate(): string | undefined {
    return pointsMistake(this.props.points) ?? super.validate?.();
  }
}

/** Says what is wrong with a list of corners, if anything. */
export const pointsMistake = (points: readonly number[] = []): string | undefined =>
  points.length % 2 ? 'points: each x needs a y.' : undefined;
