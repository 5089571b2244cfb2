import { SceneNode } from '../core/node.js';
import { centre, outline } from './outline.js';

/** A circle centred on x, y. */
export class Circle extends SceneNode.with({
  kind: 'circle',
  properties: {
    /** Radius. */
    r: { type: 'length', default: 0, min: 0, alias: 'radius' },
    ...centre,
    ...outline,
  },
}) {}
