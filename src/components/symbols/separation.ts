// Equipment that separates solids, liquids and gases.
import { circlePath } from '../../kit/state/signs.js';
import { symbolKind } from '../../kit/state/symbol.js';
import {
  each,
  IN_LINE,
  nozzles,
  rect,
  roundRect,
  spaced,
  stubs,
  upright,
  zigzag,
} from './paths.js';

/** A dashed line, which stands for the filter medium. */
function medium(x1: number, y1: number, x2: number, y2: number): string {
  const dashes = Math.round(Math.hypot(x2 - x1, y2 - y1) / 13);
  const at = (i: number) => {
    const fraction = i / (dashes - 0.5);
    return `${x1 + fraction * (x2 - x1)} ${y1 + fraction * (y2 - y1)}`;
  };
  return each(spaced(0, dashes - 1, 1), (i) => `M${at(i)}L${at(i + 0.5)}`);
}

export class Filter extends symbolKind('filter', {
  passive: true,
  words: ['Off', 'On'],
  ports: IN_LINE,
  variants: {
    general: { fittings: stubs(38), body: 'M0-40 40 0 0 40-40 0Z', details: medium(0, -31, 0, 31) },
    strainer: {
      fittings: rect(-48, -19, -42, 19) + rect(42, -19, 48, 19),
      body: 'M-42-12H42V12H10L34 32 18 48-22 12H-42Z',
      details: medium(-16, -3, 22, 36),
    },
    cartridge: {
      fittings: nozzles(20, 7) + rect(-28, -38, 28, -30),
      body: 'M-22-30H22V32A22 14 0 0 1-22 32Z',
      details: `${medium(-9, -21, -9, 30) + medium(9, -21, 9, 30)}M-9 30H9`,
    },
    bag: {
      fittings: rect(-48, 2, -30, 16) + rect(30, -42, 48, -30),
      body: 'M-32-46H32V20L7 46H-7L-32 20Z',
      details: `M-31-27H31${each([-23, -5, 13], (x) => `M${x}-27V7a5 5 0 0 0 10 0V-27`)}`,
      ports: { inlet: [-48, 9], outlet: [48, -36], solids: [0, 46] },
    },
    air: {
      fittings: nozzles(20, 24),
      body: rect(-22, -44, 22, 44),
      details: `M${spaced(-42, 42, 14)
        .map((y, i) => `${i % 2 ? 13 : -13} ${y}`)
        .join(' ')}`,
    },
    press: {
      fittings: `${nozzles(36, 5) + rect(-40, -30, -32, 40) + rect(32, -30, 40, 40)}M-32 32H32`,
      body: rect(-30, -24, 30, 24),
      details: each(spaced(-20, 20, 10), (x) => `M${x}-23V23`),
    },
    membrane: {
      fittings: `${stubs(38)}M24 20V36`,
      body: rect(-40, -22, 40, 22),
      details: medium(-35, 18, 35, -18),
      ports: { inlet: [-48, 0], permeate: [48, 0], retentate: [24, 36] },
    },
  },
}) {}

export class Separator extends symbolKind('separator', {
  passive: true,
  words: ['Off', 'On'],
  variants: {
    cyclone: {
      fittings: rect(-48, -34, -20, -20) + rect(-8, -48, 8, -34),
      body: 'M-24-36H24V-6L6 46H-6L-24-6Z',
      details: 'M-16-27C26-28 22-14 0-14-20-14-16-2 0-2 14-2 12 10 0 10-9 10-7 20 0 22',
      ports: { inlet: [-48, -27], gas: [0, -48], solids: [0, 46] },
    },
    knockout: {
      fittings: rect(-48, -6, -22, 6),
      body: upright(25, -47, 47, 12),
      details: `M-24-31H24M-24-17H24${zigzag(-24, 24, -24, 7, 8)}M-12-7V6L-5 12M-24 24q6-6 12 0t12 0 12 0 12 0`,
      ports: { inlet: [-48, 0], gas: [0, -47], liquid: [0, 47] },
    },
    centrifuge: {
      fittings: `${rect(-48, -42, 0, -34) + rect(20, -20, 48, -12) + rect(28, 12, 48, 20)}M-12 28-22 46H22L12 28Z`,
      body: 'M-10-44H10V-32L36 4V14L20 30H-20L-36 14V4L-10-32Z',
      details: `M0-34V22${each([-18, -6, 6], (y) => `M-18 ${y + 16}L0 ${y}L18 ${y + 16}`)}`,
      ports: { inlet: [-48, -38], light: [48, -16], heavy: [48, 16] },
      words: ['Stopped', 'Running'],
      passive: false,
    },
    settler: {
      fittings: `${rect(-48, -20, 48, -12) + roundRect(-7, -40, 7, -26, 2)}`,
      body: 'M-42-26H42V10L6 28V36H-6V28L-42 10Z',
      details: 'M0-25V18M-30 4 0 18 30 4M-20 9v-8M20 9v-8M-10 13v-8M10 13v-8',
      ports: { inlet: [-48, -16], overflow: [48, -16], sludge: [0, 36] },
    },
    screen: {
      fittings: rect(-48, -27, -36, -17) + rect(36, -3, 48, 7) + circlePath(7, 20, -34),
      body: 'M-38-34 38-22V12L8 36V44H-8V36L-38 12Z',
      details: medium(-31, -15, 31, 6),
      ports: { inlet: [-48, -22], oversize: [48, 2], fines: [0, 44] },
    },
  },
}) {}
