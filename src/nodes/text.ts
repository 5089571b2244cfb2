import { SceneNode } from '../core/node.js';
import type { PropsOf, Schema } from '../core/property.js';
import { FONT, token } from './tokens.js';

export const font = {
  fontSize: { type: 'length', default: 16, min: 0, description: 'Height of the font.' },
  fontWeight: { type: 'string', default: '400', description: 'A CSS font weight.' },
  fontFamily: { type: 'string', default: FONT, description: 'A CSS font family.' },
} as const satisfies Schema;

export type FontProps = PropsOf<typeof font>;

/** One line of text, anchored at x, y. */
export class Text extends SceneNode.with({
  kind: 'text',
  properties: {
    text: { type: 'text', default: '', description: 'What it says.' },
    fill: { type: 'color', default: token('ink'), description: 'A CSS colour or gradient.' },
    ...font,
    textAnchor: {
      type: 'enum',
      values: ['start', 'middle', 'end'],
      default: 'start',
      description: 'Which part of the line is at x.',
    },
    dominantBaseline: {
      type: 'enum',
      values: ['auto', 'alphabetic', 'middle', 'central', 'hanging'],
      default: 'auto',
      description: 'Which height of the line is at y.',
    },
    maxWidth: { type: 'length', min: 0, description: 'Longer text shrinks to fit.' },
    minFontSize: { type: 'length', default: 0, description: 'Below this it is cut short instead.' },
  },
}) {}
