import type { PropsOf, Schema } from '../core/property.js';
import { token } from './tokens.js';

/** The properties of every shape that has an outline. */
export const outline = {
  fill: { type: 'color', default: token('ink'), description: 'A CSS colour or gradient.' },
  stroke: { type: 'color', default: 'none', description: 'A CSS colour or gradient.' },
  strokeWidth: { type: 'length', default: 1, min: 0, description: 'Width of the stroke.' },
  strokeDasharray: { type: 'numbers', description: 'Lengths of dashes and gaps.' },
  strokeDashoffset: { type: 'length', default: 0, description: 'Shifts the dashes.' },
  strokeLinecap: {
    type: 'enum',
    values: ['butt', 'round', 'square'],
    default: 'butt',
    description: 'Shape of line ends.',
  },
  strokeLinejoin: {
    type: 'enum',
    values: ['miter', 'round', 'bevel'],
    default: 'miter',
    description: 'Shape of corners.',
  },
  fillOpacity: { type: 'number', default: 1, description: 'From 0 to 1.' },
  strokeOpacity: { type: 'number', default: 1, description: 'From 0 to 1.' },
  fillRule: {
    type: 'enum',
    values: ['nonzero', 'evenodd'],
    default: 'nonzero',
    description: 'What counts as inside.',
  },
  clip: { type: 'boolean', description: 'Shows its children only inside its outline.' },
} as const satisfies Schema;

export type OutlineProps = PropsOf<typeof outline>;

export const centre = {
  cx: { type: 'length', default: 0, description: 'Centre, to the right of x.' },
  cy: { type: 'length', default: 0, description: 'Centre, below y.' },
} as const satisfies Schema;

export const sweep = {
  startAngle: { type: 'angle', default: -135, description: "Degrees clockwise from 12 o'clock." },
  endAngle: { type: 'angle', default: 135, description: "Degrees clockwise from 12 o'clock." },
} as const satisfies Schema;
