import { circlePath } from '../../kit/state/signs.js';
import { symbolKind } from '../../kit/state/symbol.js';
import { each, lying, rect, roundRect, spaced, upright } from './paths.js';

/** The ports of a vessel whose walls are at `x` to each side. */
const portsOf = (x: number, top = -48, bottom = 48) =>
  ({
    top: [0, top, 'top'],
    bottom: [0, bottom, 'bottom'],
    left: [-x, 0, 'left'],
    right: [x, 0, 'right'],
  }) as const;

const legs = (x: number, top: number) => each([-x, x - 3], (left) => rect(left, top, left + 3, 49));

const COLUMN = {
  body: upright(15, -49, 49, 8),
  levelBox: [-15, -49, 15, 49],
  ports: {
    top: [0, -49],
    bottom: [0, 49],
    feed: [-15, 0],
    reflux: [15, -34, 'right'],
    reboiler: [15, 34, 'right'],
  },
} as const;

const packing = (top: number, bottom: number) => `M-15 ${top}H15L-15 ${bottom}H15Z`;

const REACTOR = {
  body: upright(27, -36, 42, 11),
  levelBox: [-27, -36, 27, 42],
  ports: {
    top: [-17, -33.5, 'top'],
    bottom: [0, 48],
    left: [-27, -20, 'left'],
    right: [27, -20, 'right'],
  },
} as const;
const DRIVE = `${roundRect(-6, -49, 6, -39, 1.5) + rect(-3, -39, 3, -34) + rect(-3, 40, 3, 48)}`;
const STIRRER = 'M0-36V22M0 22C6 14 16 16 16 22S6 30 0 22C-6 14-16 16-16 22S-6 30 0 22';

export class Vessel extends symbolKind('vessel', {
  shows: 'level',
  size: [160, 200],
  passive: true,
  variants: {
    vertical: { body: upright(28, -48, 48, 12), levelBox: [-28, -48, 28, 48], ports: portsOf(28) },
    horizontal: {
      fittings: 'M-28 22-31 34H-15L-18 22ZM18 22 15 34H31L28 22Z',
      body: lying(48, 24, 11),
      levelBox: [-48, -24, 48, 24],
      ports: portsOf(48, -24, 24),
    },
    storage: {
      fittings: rect(-46, 44, 46, 48),
      body: 'M-42-30 0-44 42-30V44H-42Z',
      details: 'M-42-30H42',
      levelBox: [-42, -30, 42, 44],
      ports: { ...portsOf(42, -44), outlet: [42, 36, 'right'] },
    },
    sphere: {
      fittings: legs(36, 8),
      body: circlePath(41, 0, -4),
      levelBox: [-41, -45, 41, 37],
      ports: { ...portsOf(41, -45, 37) },
    },
    basin: {
      fittings: 'M-48-28H-42V28H42V-28H48V34H-48Z',
      body: 'M-42-28V28H42V-28',
      levelBox: [-42, -26, 42, 28],
      ports: portsOf(48, -28, 34),
    },
    silo: {
      fittings: legs(25, 16),
      body: 'M-25-39-6-48H6L25-39V18L5 44H-5L-25 18Z',
      details: 'M-25-39H25M-25 18H25',
      levelBox: [-25, -39, 25, 44],
      ports: portsOf(25, -48, 44),
    },
    hopper: {
      body: 'M-42-36H42V-12L8 36V46H-8V36L-42-12Z',
      levelBox: [-42, -36, 42, 46],
      ports: { top: [0, -36], bottom: [0, 46], left: [-42, -24], right: [42, -24] },
    },
    conical: {
      fittings: legs(27, 12),
      body: 'M-27-37A27 11 0 0 1 27-37V12L3 46H-3L-27 12Z',
      levelBox: [-27, -48, 27, 46],
      ports: portsOf(27, -48, 46),
    },
    'tray-column': {
      ...COLUMN,
      details: spaced(-30, 30, 10)
        .map((y, i) => (i % 2 ? `M15 ${y}H-7v4` : `M-15 ${y}H7v4`))
        .join(''),
    },
    'packed-column': { ...COLUMN, details: packing(-30, -5) + packing(5, 30) },
    reactor: { ...REACTOR, fittings: DRIVE, details: STIRRER },
    'jacketed-reactor': {
      ...REACTOR,
      fittings: `M-34-10H34V31A34 15 0 0 1-34 31Z${DRIVE}`,
      details: STIRRER,
      ports: { ...REACTOR.ports, 'jacket-inlet': [-34, 26, 'left'], 'jacket-outlet': [34, -3] },
    },
    'fixed-bed': {
      body: upright(24, -48, 48, 11),
      details: 'M-24-24H24L-24 24H24ZM0-24 24 0 0 24-24 0Z',
      levelBox: [-24, -48, 24, 48],
      ports: portsOf(24),
    },
  },
}) {}
