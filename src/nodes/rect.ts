import { SceneNode } from '../core/node.js';
import { outline } from './outline.js';

/** A rectangle with its top left corner at x, y. */
export class Rect extends SceneNode.with({
  kind: 'rect',
  properties: {
    /** Extent to the right. Negative goes left. */
    width: { type: 'length', default: 0 },
    /** Extent downwards. Negative goes up. */
    height: { type: 'length', default: 0 },
    /** Corner radius. */
    rx: { type: 'length', min: 0 },
    /** Vertical corner radius, if it differs from `rx`. */
    ry: { type: 'length', min: 0 },
    ...outline,
  },
}) {}
