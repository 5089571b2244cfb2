// Equipment that heats or cools.
import { circlePath } from '../../kit/state/signs.js';
import { symbolKind } from '../../kit/state/symbol.js';
import {
  each,
  IN_LINE,
  lying,
  nozzles,
  rect,
  roundRect,
  spaced,
  spokes,
  stubs,
  zigzag,
} from './paths.js';

const OFF_ON = ['Off', 'On'] as const;

export class HeatExchanger extends symbolKind('heat-exchanger', {
  passive: true,
  words: OFF_ON,
  variants: {
    general: {
      fittings: `${stubs(36)}M0-48V48`,
      body: circlePath(38),
      details: 'M-37 0H-22L-11-17 11 17 22 0H37',
      ports: { ...IN_LINE, 'service-inlet': [0, -48], 'service-outlet': [0, 48] },
    },
    'shell-and-tube': {
      fittings: rect(-26, -34, -14, -20) + rect(14, 20, 26, 34),
      body: lying(48, 22, 11),
      details: 'M-31-22V22M31-22V22M-31-11H31M-31 0H31M-31 11H31',
      ports: {
        ...IN_LINE,
        'service-inlet': [-20, -34, 'top'],
        'service-outlet': [20, 34, 'bottom'],
      },
    },
    plate: {
      fittings: each([-28, 28], (y) => rect(-48, y - 6, 48, y + 6)),
      body: rect(-28, -44, 28, 44),
      details: `${each(spaced(-14, 14, 14), (x) => `M${x}-43V43`)}M-27-28 27 28M-27 28 27-28`,
      ports: {
        inlet: [-48, -28],
        outlet: [48, 28],
        'service-inlet': [48, -28],
        'service-outlet': [-48, 28],
      },
    },
    coil: {
      fittings: `${nozzles(26, 26)}M-15 40V48M15 40V48`,
      body: rect(-28, -42, 28, 42),
      details: 'M-15 41V-26a5 5 0 0 1 10 0V24a5 5 0 0 0 10 0V-26a5 5 0 0 1 10 0V41',
      ports: { ...IN_LINE, 'service-inlet': [-15, 48], 'service-outlet': [15, 48] },
    },
    reboiler: {
      fittings: rect(10, -42, 22, -28) + rect(10, 20, 22, 34),
      body: 'M-38-10H-26L-10-30H36A12 26 0 0 1 36 22H-38A10 16 0 0 1-38-10Z',
      details: 'M-30-10V22M-30-1H20a7 7 0 0 1 0 14H-30M35 22V-8',
      ports: { inlet: [16, 34], outlet: [16, -42], 'service-inlet': [-48, 6], drain: [47, 4] },
    },
  },
}) {}

const flame = (x: number, y: number) =>
  `M${x} ${y - 16}c2 9 11 11 11 19a11 11 0 0 1-22 0c0-4 2-7 5-9 0 3 1 4 3 4 0-5 0-10 3-14Z`;

export class Heater extends symbolKind('heater', {
  words: OFF_ON,
  variants: {
    electric: {
      fittings: nozzles(30),
      body: roundRect(-32, -36, 32, 36),
      lines: 'M7-25-14 4H0L-7 25 14-4H0Z',
      ports: IN_LINE,
    },
    furnace: {
      fittings: `${stubs(30) + rect(-8, -49, 8, -30)}M-48 36H-30`,
      body: 'M-32-16-10-34H10L32-16V46H-32Z',
      details: `M-31 0H-22L-15-10-5 4 5-10 15 4 22 0H31${flame(0, 27)}`,
      ports: { ...IN_LINE, fuel: [-48, 36] },
    },
    boiler: {
      fittings: `${rect(-28, -48, -14, -24) + rect(14, -38, 24, -24) + rect(-48, 8, -38, 22) + rect(38, -5, 48, 5)}M-30 30V40H-18V30ZM18 30V40H30V30Z`,
      body: roundRect(-40, -28, 40, 32, 14),
      details: `M-30-15q5-6 10 0t10 0 10 0 10 0 10 0 10 0${flame(0, 11)}`,
      ports: { feedwater: [48, 0], steam: [19, -38], fuel: [-48, 15] },
    },
  },
}) {}

const SNOWFLAKE = `${
  spokes(6, 0, 25) +
  each([0, 60, 120, 180, 240, 300], (degrees) => {
    const at = (r: number, turn: number) => {
      const angle = ((degrees + turn) * Math.PI) / 180;
      return `${r * Math.sin(angle)} ${-r * Math.cos(angle)}`;
    };
    return `M${at(22, -18)}L${at(14, 0)}L${at(22, 18)}`;
  })
}`;
const fanAt = (y: number) => `M0 ${y}c8-8 20-6 20 0s-12 8-20 0c-8-8-20-6-20 0s12 8 20 0`;

export class Cooler extends symbolKind('cooler', {
  words: ['Stopped', 'Running'],
  variants: {
    chiller: {
      fittings: nozzles(34) + rect(-30, 32, -18, 42) + rect(18, 32, 30, 42),
      body: roundRect(-37, -34, 37, 34),
      details: SNOWFLAKE,
      ports: IN_LINE,
    },
    'cooling-tower': {
      fittings: `${rect(-48, 34, 48, 46)}M-48-10H-24`,
      body: 'M-27-46H27C22-18 28 6 39 34H-39C-28 6-22-18-27-46Z',
      details: `${fanAt(-33)}M-25-10H18${each([-14, 0, 14], (x) => `M${x}-10v5M${x - 3} 4v5M${x + 3} 12v5M${x - 3} 21v5`)}`,
      ports: { inlet: [-48, -10], outlet: [48, 40] },
    },
    'air-cooler': {
      fittings: `${stubs(38)}M-34 14V42M34 14V42`,
      body: 'M-24-40H24V-26L40-14V16H-40V-14L-24-26Z',
      details: `${fanAt(-29)}M-39-14H39${zigzag(-32, 32, 1, 8, 8)}`,
      ports: IN_LINE,
    },
  },
}) {}
