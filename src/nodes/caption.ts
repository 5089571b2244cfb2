import { SceneNode } from '../core/node.js';
import { SYMBOLS } from './status.js';
import { font } from './text.js';
import { token } from './tokens.js';

/**
 * A symbol and a short text, centred vertically on y. Instruments show their state with a caption.
 */
export class Caption extends SceneNode.with({
  kind: 'caption',
  properties: {
    /** The text to show. */
    text: { type: 'text', default: '' },
    /** The symbol before the text. */
    symbol: { type: 'enum', values: SYMBOLS, default: 'none' },
    /** Colour of the symbol and the text. */
    fill: { type: 'color', default: token('ink') },
    ...font,
    /** Which part of the caption is at x. */
    textAnchor: { type: 'enum', values: ['start', 'middle', 'end'], default: 'middle' },
    /** A wider caption shrinks to this width. */
    maxWidth: { type: 'length', min: 0 },
  },
}) {}
