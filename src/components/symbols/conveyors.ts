import { circlePath } from '../../kit/state/signs.js';
import { symbolKind } from '../../kit/state/symbol.js';
import { each, rect, roundRect, spaced, spokes, zigzag } from './paths.js';

/** Arrowheads in the direction of travel, up to `x` to each side. */
const arrows = (x: number) =>
  x < 30 ? 'M-4-7 4 0-4 7' : each(spaced(-x, x, 50).slice(1, -1), (at) => `M${at - 4}-7l8 7-8 7`);
const legs = (x: number, top: number) =>
  each(spaced(-x, x, 140), (at) => `M${at} ${top}V44M${at - 8} 44h16`);
const endsOf = (x: number) => ({ inlet: [-x, 0], outlet: [x, 0] }) as const;

/** `x` is half of the length, which follows the element's box. */
export class Conveyor extends symbolKind('conveyor', {
  size: [220, 120],
  stretches: true,
  variants: {
    belt: (_, x) => ({
      fittings: legs(x - 34, 18),
      body: roundRect(2 - x, -20, x - 2, 20, 20),
      details: circlePath(11, 22 - x) + circlePath(11, x - 22) + arrows(x - 22),
      rotor: spokes(2, 0, 9),
      rotorsAt: [
        [22 - x, 0],
        [x - 22, 0],
      ],
      ports: endsOf(x - 2),
    }),
    roller(_, x) {
      const rollers = spaced(17 - x, x - 17, 38);
      return {
        fittings: rect(2 - x, 2, x - 2, 22) + legs(x - 34, 22),
        body: each(rollers, (at) => circlePath(15, at)),
        lines: each(rollers, (at) => `M${at - 3}-6l6 6-6 6`),
        rotor: spokes(2, 0, 9),
        rotorsAt: rollers.map((at) => [at, 0] as const),
        ports: endsOf(x - 2),
      };
    },
    screw: (_, x) => ({
      fittings: `${roundRect(2 - x, -13, 24 - x, 13, 3)}M${30 - x}-42h40l-10 24h-20Z${rect(x - 32, 18, x - 12, 38)}`,
      body: rect(24 - x, -20, x - 2, 20),
      details: `M${25 - x} 0H${x - 3}${zigzag(32 - x, x - 10, 0, 14, 12)}`,
      ports: { inlet: [50 - x, -42, 'top'], outlet: [x - 22, 38, 'bottom'] },
    }),
    chain: (_, x) => ({
      fittings: each(spaced(24 - x, x - 24, 28), (at) => rect(at - 2, -32, at + 2, 32)),
      body: roundRect(2 - x, -20, x - 2, 20, 20),
      details: arrows(x - 22),
      lines: spokes(6, 0, 12, 22 - x) + spokes(6, 0, 12, x - 22),
      rotor: spokes(6, 0, 12),
      rotorsAt: [
        [22 - x, 0],
        [x - 22, 0],
      ],
      ports: endsOf(x - 2),
    }),
    bucket: (_, x) => ({
      fittings: each(
        spaced(32 - x, x - 32, 36),
        (at) => `M${at + 9}-15v-20q-18 2-18 20ZM${at - 9} 15v20q18-2 18-20Z`,
      ),
      body: roundRect(2 - x, -16, x - 2, 16, 16),
      details: circlePath(8, 18 - x) + circlePath(8, x - 18) + arrows(x - 22),
      ports: endsOf(x - 2),
    }),
  },
}) {}
