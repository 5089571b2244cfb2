import { SceneNode } from '../core/node.js';
import { SYMBOLS } from './status.js';
import { font } from './text.js';
import { token } from './tokens.js';

/** A symbol and a few words, centred on x, y. Instruments show their state with it. */
export class Caption extends SceneNode.with({
  kind: 'caption',
  properties: {
    text: { type: 'text', default: '', description: 'What it says.' },
    symbol: { type: 'enum', values: SYMBOLS, default: 'none', description: 'Drawn first.' },
    fill: { type: 'color', default: token('ink'), description: 'Colour of both.' },
    ...font,
    maxWidth: { type: 'length', min: 0, description: 'It shrinks to fit this.' },
  },
}) {}
