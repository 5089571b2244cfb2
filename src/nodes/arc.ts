import { SceneNode } from '../core/node.js';
import { centre, outline, sweep } from './outline.js';
import { token } from './tokens.js';

/** Part of a circle centred on x, y. Its stroke follows the curve, and its fill is the sector. */
export class Arc extends SceneNode.with({
  kind: 'arc',
  properties: {
    /** Radius. */
    radius: { type: 'length', default: 0, min: 0, alias: 'r' },
    ...sweep,
    ...centre,
    ...outline,
    /** Fills the sector. */
    fill: { ...outline.fill, default: 'none' },
    /** A CSS colour or gradient. */
    stroke: { ...outline.stroke, default: token('ink') },
  },
}) {}
