// Symbols for one-line diagrams. Their shapes follow IEC 60617, except for the square breakers.
import { circlePath } from '../../kit/state/signs.js';
import { symbolKind } from '../../kit/state/symbol.js';
import { each, rect, roundRect, sine, spaced, spokes, stubs } from './paths.js';

const TERMINALS = { line: [-48, 0], load: [48, 0] } as const;
/** Unlike a valve, a switch is on while it is closed. */
const OPEN_CLOSED = ['Open', 'Closed'] as const;
const DEAD_LIVE = {
  words: ['Dead', 'Live'],
  looks: { Energized: 'on', Energised: 'on', 'De-energized': 'off', 'De-energised': 'off' },
} as const;

/** A switch has a blade only in the states on and off, so that no other state suggests a position. */
const CONTACT = {
  body: circlePath(4, -28),
  onBody: 'M-24 0H28',
  offBody: 'M-25-2 18-31',
};
const SQUARE_BREAKER = { lines: 'M-14 0H14', offLines: 'M0-14V14' };

export class Breaker extends symbolKind('breaker', {
  words: OPEN_CLOSED,
  ports: TERMINALS,
  variants: {
    square: { ...SQUARE_BREAKER, fittings: stubs(26), body: rect(-26, -26, 26, 26) },
    withdrawable: {
      ...SQUARE_BREAKER,
      fittings:
        'M-48 0H-44M44 0H48M-35 0H35M-44 0-34-11M-44 0-34 11M-35 0-25-11M-35 0-25 11M44 0 34-11M44 0 34 11M35 0 25-11M35 0 25 11',
      body: rect(-20, -20, 20, 20),
      lines: 'M-10 0H10',
      offLines: 'M0-10V10',
    },
    contact: { ...CONTACT, fittings: stubs(28), body: `${CONTACT.body}M18-10 38 10M18 10 38-10` },
    contactor: { ...CONTACT, fittings: stubs(28), body: `${CONTACT.body}M28 0a8 11 0 0 1 16 0Z` },
  },
}) {}

const ISOLATOR = `${CONTACT.body}M28-14V14`;

export class Disconnector extends symbolKind('disconnector', {
  ...CONTACT,
  fittings: stubs(28),
  words: OPEN_CLOSED,
  ports: TERMINALS,
  variants: {
    general: { body: ISOLATOR },
    'load-break': { body: `${CONTACT.body + circlePath(7, 29)}M39-15V15` },
    fused: {
      body: ISOLATOR,
      onBody: `M-22 0H27${rect(-13, -8, 17, 8)}`,
      offBody: 'M-23-3 19-32M-19-16 5-33 14-20-10-3Z',
    },
    earthing: {
      fittings: 'M-48 0H-28M16 0H30M30-20V20M39-13V13M48-6V6',
      body: `${CONTACT.body}M16-12V12`,
      onBody: 'M-24 0H16',
      offBody: 'M-25-2 8-28',
      ports: { line: [-48, 0] },
    },
  },
}) {}

export class Transformer extends symbolKind('transformer', {
  passive: true,
  ...DEAD_LIVE,
  ports: { primary: [-48, 0], secondary: [48, 0] },
  variants: {
    'two-winding': {
      fittings: stubs(40),
      body: circlePath(26, -16) + circlePath(26, 16),
      details: 'M0-20.5A26 26 0 0 1 0 20.5 26 26 0 0 1 0-20.5',
    },
    'three-winding': {
      fittings: `${stubs(38)}M0 46V49`,
      body: circlePath(23, -16) + circlePath(23, 16) + circlePath(23, 0, 23),
      details: 'M0-16.5A23 23 0 0 1 0 16.5 23 23 0 0 1 0-16.5M-23 22A23 23 0 0 1 23 22',
      ports: { primary: [-48, 0], secondary: [48, 0], tertiary: [0, 49] },
    },
    auto: {
      fittings: 'M-48 0H-36M34 0H48',
      body: `${circlePath(28, 8)}M-36 0C-36-20-14-30 8-28C-14-30-36-20-36 0`,
    },
    current: {
      fittings: 'M-48 0H48M0 22V46M-8 36 8 30M-8 43 8 37',
      body: circlePath(22),
      details: 'M-21 0H21',
      ports: { line: [-48, 0], load: [48, 0], secondary: [0, 46] },
    },
  },
}) {}

const OUTPUT = 'M34 0H48';

export class Generator extends symbolKind('generator', {
  ports: { output: [48, 0] },
  variants: {
    general: {
      fittings: OUTPUT,
      body: circlePath(38),
      letter: [`M9-20A13 13 0 1 0 13-9H2${sine(14, 0, 19)}`, 0, 0],
    },
    wind: {
      fittings: OUTPUT,
      body: circlePath(38),
      details: circlePath(4),
      lines: spokes(3, 6, 28),
      rotor: spokes(3, 6, 28),
    },
    solar: {
      fittings: `${OUTPUT}M0 26V42M-16 42H16`,
      body: 'M-30-30H30L44 26H-44Z',
      details: 'M-10-29-15 25M10-29 15 25M-34-12H34M-39 6H39',
      words: ['Off', 'On'],
    },
    inverter: {
      fittings: stubs(34),
      body: rect(-34, -34, 34, 34),
      details: 'M-33 33 33-33',
      letter: ['M-8-4H8M-8 4H8', -15, -16],
      lines: sine(10, 14, 17),
      ports: { dc: [-48, 0], ac: [48, 0] },
    },
    grid: {
      fittings: OUTPUT,
      body: rect(-34, -34, 34, 34),
      details: 'M-33-33 33 33M-33 33 33-33M0-33 33 0 0 33-33 0Z',
      ...DEAD_LIVE,
      passive: true,
    },
  },
}) {}

export class Battery extends symbolKind('battery', {
  shows: 'level',
  passive: true,
  ports: { left: [-48, 0], right: [48, 0] },
  variants: {
    cell: {
      fittings: stubs(24) + rect(-10, -47, 10, -38),
      body: roundRect(-25, -38, 25, 46),
      letter: ['M-8-14H8M0-22V-6M-8 24H8', 0, 0],
      levelBox: [-25, -38, 25, 46],
    },
    bank: {
      fittings: stubs(40) + rect(-30, -38, -16, -28) + rect(16, -38, 30, -28),
      body: roundRect(-41, -29, 41, 33),
      details: `M-32 2H-18M18 2H32${each([-18, 6], (x) => `M${x}-15V19M${x + 12}-6V10`)}M-6 2H6`,
      levelBox: [-41, -29, 41, 33],
    },
  },
}) {}

export class Busbar extends symbolKind('busbar', {
  size: [300, 120],
  stretches: true,
  passive: true,
  ...DEAD_LIVE,
  properties: {
    /** The number of ports on each side, which are named from `top-1` and from `bottom-1`. */
    taps: { type: 'number', default: 3, min: 1, max: 48, whole: true, category: 'Geometry' },
  },
  variants: {
    single({ taps }, x) {
      const pitch = (2 * x) / taps;
      const positions = spaced(0, taps, 1)
        .slice(0, -1)
        .map((i) => (i + 0.5) * pitch - x);
      const portsOn = (side: 'top' | 'bottom', y: number) =>
        positions.map((at, i) => [`${side}-${i + 1}`, [at, y, side]] as const);
      return {
        body: rect(2 - x, -8, x - 2, 8),
        details: each(positions, (at) => circlePath(1.5, at)),
        ports: {
          start: [2 - x, 0],
          end: [x - 2, 0],
          ...Object.fromEntries([...portsOn('top', -8), ...portsOn('bottom', 8)]),
        },
      };
    },
  },
}) {}
