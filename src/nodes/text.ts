import { SceneNode } from '../core/node.js';
import type { Schema } from '../core/property.js';
import { SYMBOLS } from './status.js';
import { FONT, token } from './tokens.js';

export const font = {
  /** Height of the font. */
  fontSize: { type: 'length', default: 16, min: 0 },
  /** A CSS font weight. */
  fontWeight: { type: 'string', default: '400' },
  /** A CSS font family. */
  fontFamily: { type: 'string', default: FONT },
} as const satisfies Schema;

/** One line of text, anchored at x, y. */
export class Text extends SceneNode.with({
  kind: 'text',
  properties: {
    /** The text to show. */
    text: { type: 'text', default: '' },
    /** A CSS colour or gradient. */
    fill: { type: 'color', default: token('ink') },
    ...font,
    /** Which part of the line is at x. */
    textAnchor: { type: 'enum', values: ['start', 'middle', 'end'], default: 'start' },
    /** Which baseline of the text is at y. */
    dominantBaseline: {
      type: 'enum',
      values: ['auto', 'alphabetic', 'middle', 'central', 'hanging'],
      default: 'auto',
    },
    /** Longer text shrinks to fit. */
    maxWidth: { type: 'length', min: 0 },
    /** Text does not shrink below this font size, and is truncated instead. */
    minFontSize: { type: 'length', default: 0 },
  },
}) {
  /** The language may have changed. */
  override rebind(): void {
    this.invalidate();
  }
}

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
}) {
  /** The language may have changed. */
  override rebind(): void {
    this.invalidate();
  }
}
