import type { PropsOf, Schema } from '../core/property.js';
import { token } from './tokens.js';

/** The properties of every shape that has an outline. */
export const outline = {
  /** A CSS colour or gradient. */
  fill: { type: 'color', default: token('ink') },
  /** A CSS colour or gradient. */
  stroke: { type: 'color', default: 'none' },
  /** Width of the stroke. */
  strokeWidth: { type: 'length', default: 1, min: 0 },
  /** Lengths of dashes and gaps. */
  strokeDasharray: { type: 'numbers' },
  /** Shifts the dashes. */
  strokeDashoffset: { type: 'length', default: 0 },
  /** Shape of line ends. */
  strokeLinecap: { type: 'enum', values: ['butt', 'round', 'square'], default: 'butt' },
  /** Shape of corners. */
  strokeLinejoin: { type: 'enum', values: ['miter', 'round', 'bevel'], default: 'miter' },
  /** From 0 to 1. */
  fillOpacity: { type: 'number', default: 1 },
  /** From 0 to 1. */
  strokeOpacity: { type: 'number', default: 1 },
  /** The rule that decides which areas are inside the outline. */
  fillRule: { type: 'enum', values: ['nonzero', 'evenodd'], default: 'nonzero' },
  /** Clips the children to the outline. */
  clip: { type: 'boolean' },
} as const satisfies Schema;

export type OutlineProps = PropsOf<typeof outline>;

export const centre = {
  /** Centre, to the right of x. */
  cx: { type: 'length', default: 0 },
  /** Centre, below y. */
  cy: { type: 'length', default: 0 },
} as const satisfies Schema;

export const sweep = {
  /** Degrees clockwise from 12 o'clock. */
  startAngle: { type: 'angle', default: -135 },
  /** Degrees clockwise from 12 o'clock. */
  endAngle: { type: 'angle', default: 135 },
} as const satisfies Schema;
