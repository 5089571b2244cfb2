import { SceneNode } from '../core/node.js';

/** A picture with its top left corner at x, y. */
export class Picture extends SceneNode.with({
  kind: 'image',
  properties: {
    href: { type: 'string', default: '', alias: 'src', description: 'URL of the picture.' },
    width: { type: 'length', min: 0, description: "By default, from the picture's own size." },
    height: { type: 'length', min: 0, description: "By default, from the picture's own size." },
    preserveAspectRatio: {
      type: 'enum',
      values: ['xMidYMid', 'xMidYMid meet', 'xMidYMid slice', 'none'],
      default: 'xMidYMid',
      alias: 'preserveaspectratio',
      description: 'Whether it fits inside the box, covers it, or is stretched.',
    },
  },
}) {}
