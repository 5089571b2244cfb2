import { SceneNode } from '../core/node.js';
import { outline } from './outline.js';

/** A rectangle with its top left corner at x, y. */
export class Rect extends SceneNode.with({
  kind: 'rect',
  properties: {
    width: { type: 'length', default: 0, description: 'Extent to the right. Negative goes left.' },
    height: { type: 'length', default: 0, description: 'Extent downwards. Negative goes up.' },
    rx: { type: 'length', min: 0, description: 'Corner radius.' },
    ry: { type: 'length', min: 0, description: 'Vertical corner radius, if it differs.' },
    ...outline,
  },
}) {}
