import { SceneNode } from '../core/node.js';
import { SYMBOLS } from './status.js';
import { font } from './text.js';
import { token } from './tokens.js';

/** A symbol and a few words, with their middle at y. Instruments show their state with it. */
export class Caption extends SceneNode.with({
  kind: 'caption',
  properties: {
    /** What it says. */
    text: { type: 'text', default: '' },
    /** Drawn first. */
    symbol: { type: 'enum', values: SYMBOLS, default: 'none' },
    /** Colour of both. */
    fill: { type: 'color', default: token('ink') },
    ...font,
    /** Which part of it is at x. */
    textAnchor: { type: 'enum', values: ['start', 'middle', 'end'], default: 'middle' },
    /** It shrinks to fit this. */
    maxWidth: { type: 'length', min: 0 },
  },
}) {}
