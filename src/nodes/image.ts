import { SceneNode } from '../core/node.js';

export const ANY_MANAGER = 'any';

/** A picture with its top left corner at x, y. */
export class Picture extends SceneNode.with({
  kind: 'image',
  properties: {
    /** The URL or resource id of the picture. */
    href: { type: 'string', default: '', alias: 'src' },
    /** The resource manager. By default, all locations are searched. */
    manager: { type: 'string', default: ANY_MANAGER },
    /** The width. By default, it follows from the picture's own size. */
    width: { type: 'length', min: 0 },
    /** The height. By default, it follows from the picture's own size. */
    height: { type: 'length', min: 0 },
    /** Whether the picture fits inside the box, covers the box, or is stretched. */
    preserveAspectRatio: {
      type: 'enum',
      values: ['xMidYMid', 'xMidYMid meet', 'xMidYMid slice', 'none'],
      default: 'xMidYMid',
      alias: 'preserveaspectratio',
    },
  },
}) {}
