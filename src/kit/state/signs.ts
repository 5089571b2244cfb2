import type { LookName } from './looks.js';

/** Path data for a circle. */
export const circlePath = (r: number, x = 0, y = 0): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;

const DISC = circlePath(44);
const DIAMOND = 'M0-47 47 0 0 47-47 0Z';
const TRIANGLE = 'M0-42 46 38H-46Z';
const QUESTION = 'M-13-12a13 12 0 1 1 19 10Q0 2 0 8M0 24v.1';

interface Sign {
  /** The background shape, as path data in a square of 100 units around the origin. */
  readonly plate: string;
  /** Path data that is drawn as lines on the plate. */
  readonly glyph?: string;
  readonly hollow?: boolean;
  /** The colour that a standard prescribes for the plate. */
  readonly color?: string;
  /** The colour of the glyph, where the default would have too little contrast with `color`. */
  readonly ink?: string;
}

/** The sign of each look, so that colour is never the only cue. The last four follow NAMUR NE 107. */
export const SIGNS: Record<LookName | 'unknown', Sign> = {
  unknown: { plate: DISC, glyph: QUESTION, hollow: true },
  off: { plate: DISC, hollow: true },
  on: { plate: DISC },
  moving: { plate: DISC, glyph: 'M-19-18-3 0-19 18M5-18 21 0 5 18', hollow: true },
  other: { plate: 'M-38-38H38V38H-38Z', glyph: 'M-8 0H8', hollow: true },
  warning: { plate: TRIANGLE, glyph: 'M0-12V8M0 24v.1' },
  fault: { plate: DIAMOND, glyph: 'M0-21V4M0 21v.1' },
  failure: { plate: DISC, glyph: 'M-18-18 18 18M18-18-18 18' },
  'function-check': {
    plate: 'M-46-38H46L0 42Z',
    glyph: 'M-11-26v5a11 11 0 0 0 22 0v-5M0-10V14',
    color: 'var(--cgi-function-check, #e8760c)',
    ink: '#16202b',
  },
  'out-of-spec': {
    plate: TRIANGLE,
    glyph: 'M-9-4a9 9 0 1 1 13 8Q0 7 0 12M0 27v.1',
    color: 'var(--cgi-out-of-spec, #f2cb1d)',
    ink: '#16202b',
  },
  maintenance: {
    plate: 'M-42-38H42V38H-42Z',
    glyph: 'M-24-6H0L25-17 7 16H-24ZM-12-7v-10',
    color: 'var(--cgi-maintenance, #1f6fd0)',
    ink: '#fff',
  },
};
