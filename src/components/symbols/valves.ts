import { circlePath } from '../../kit/state/signs.js';
import type { SymbolDrawing } from '../../kit/state/symbol-drawing.js';
import { symbolKind } from '../../kit/state/symbol.js';
import { dot, IN_LINE, letterM, nozzles, rect, stubs } from './paths.js';

type Actuator = Pick<SymbolDrawing, 'fittings' | 'fittingLetter' | 'ports' | 'passive'>;

const signalAt = (x: number) => ({ signal: [x, -38, 'left'] }) as const;

const ACTUATORS = {
  diaphragm: { fittings: 'M0 0V-30M-19-30a19 16 0 0 1 38 0Z', ports: signalAt(-16) },
  motor: {
    fittings: `M0 0V-22${circlePath(14, 0, -36)}`,
    fittingLetter: [letterM(6), 0, -36],
    ports: signalAt(-14),
  },
  solenoid: {
    fittings: `M0 0V-24${rect(-13, -50, 13, -24)}`,
    fittingLetter: ['M5-6C-8-11-8-1 0 0S8 11-5 6', 0, -37],
    ports: signalAt(-13),
  },
  piston: { fittings: `${rect(-17, -49, 17, -28)}M0 0V-39M-17-39H17`, ports: signalAt(-17) },
  hand: { fittings: `M0 0V-34${rect(-20, -38, 20, -34)}`, passive: true },
  none: { passive: true },
} satisfies Record<string, Actuator>;

const SPRING: Actuator = {
  fittings: 'M0 0V-14M0-14 11-19M11-19-11-26M-11-26 11-33M11-33-11-40M-11-40 0-46',
  passive: true,
};
const SELF_ACTING: Actuator = {
  fittings: `${ACTUATORS.diaphragm.fittings}M17-38H34M34-38V-16`,
  passive: true,
};

const properties = {
  /** What moves the valve. By default, a diaphragm, except for a check valve, a relief valve and a regulator. */
  actuator: {
    type: 'enum',
    values: ['diaphragm', 'motor', 'solenoid', 'piston', 'hand', 'none'],
    category: 'Appearance',
  },
} as const;

const BOW_TIE = 'M-46-25 46 25V-25L-46 25Z';
const BAR = 'M0-17V26';
const ENDS = { inlet: [-46, 0], outlet: [46, 0] } as const;
const ANGLE = {
  body: 'M0 0 46-22V22ZM0 0 22 46H-22Z',
  ports: { inlet: [0, 46], outlet: [46, 0] },
} as const;

/** The two halves of the bow tie, cut off at a circle around the centre. */
function wings(r: number): string {
  const [x, y] = [0.88 * r, 0.48 * r];
  return `M-46-25 ${-x} ${-y}A${r} ${r} 0 0 0 ${-x} ${y}L-46 25ZM46 25 ${x} ${y}A${r} ${r} 0 0 0 ${x} ${-y}L46-25Z`;
}

/** Makes a variant from a body, with the actuator that the element asks for. */
const valve =
  (body: SymbolDrawing, usual: Actuator = ACTUATORS.diaphragm) =>
  (props: { actuator: keyof typeof ACTUATORS | undefined }): SymbolDrawing => {
    const actuator: Actuator = props.actuator ? ACTUATORS[props.actuator] : usual;
    return {
      ...body,
      ...actuator,
      fittings: (body.fittings ?? '') + (actuator.fittings ?? ''),
      ports: { ...(body.ports ?? ENDS), ...actuator.ports },
    };
  };

export class Valve extends symbolKind('valve', {
  properties,
  words: ['Closed', 'Open'],
  variants: {
    gate: valve({ body: BOW_TIE, offLines: BAR }),
    globe: valve({
      body: wings(10) + circlePath(10),
      details: dot(0, 0) + circlePath(6),
      offLines: BAR,
    }),
    ball: valve({
      body: wings(20) + circlePath(20),
      details: circlePath(20),
      lines: 'M-11 0H11',
      offLines: 'M0-11V11',
    }),
    plug: valve({
      body: 'M-46-25-12-7V7L-46 25ZM46 25 12 7V-7L46-25ZM-14-19H14L9 19H-9Z',
      lines: 'M-6 0H6',
      offLines: 'M0-9V9',
    }),
    butterfly: valve({
      fittings: `${nozzles(20) + rect(-36, -25, -30, 25) + rect(30, -25, 36, 25)}`,
      body: circlePath(24),
      blades: [[0, 0, 34, 90]],
      ports: IN_LINE,
    }),
    needle: valve({ body: `${wings(9)}M-9-21H9L0 26Z` }),
    diaphragm: valve({ body: `${BOW_TIE}M-26-14Q0-35 26-14Q0-33-26-14Z`, offLines: BAR }),
    pinch: valve({
      body: 'M-46-25C-16-25-20-7 0-7S16-25 46-25V25C16 25 20 7 0 7S-16 25-46 25Z',
      offLines: BAR,
    }),
    knife: valve({
      fittings: nozzles(12) + rect(-22, -22, -15, 22) + rect(15, -22, 22, 22),
      body: 'M-9-22H9V18L0 34-9 18Z',
      ports: IN_LINE,
    }),
    angle: valve({ ...ANGLE, offLines: 'M-13-13 20 20' }),
    'three-way': valve({
      body: 'M-46-22 0 0-46 22Z',
      ways: ['M0 0 22 46H-22Z', 'M0 0 46-22V22Z'],
      ports: { ...ENDS, branch: [0, 46] },
      words: ['Branch', 'Straight'],
    }),
    'four-way': valve({
      fittings: 'M-48-12H48M-48 16H48',
      body: rect(-28, -22, 28, 26),
      lines: 'M-18-10H18M11-16 18-10 11-4M-18 14H18M11 8 18 14 11 20',
      offLines: 'M-18-12 18 16M-18 16 18-12M9 17 18 16 15 7M9-13 18-12 15-3',
      ports: {
        'inlet-1': [-48, -12],
        'inlet-2': [-48, 16],
        'outlet-1': [48, -12],
        'outlet-2': [48, 16],
      },
      words: ['Crossed', 'Straight'],
    }),
    check: valve(
      { fittings: stubs(26), body: `M-28-25 24 0-28 25Z${rect(26, -25, 28, 25)}`, ports: IN_LINE },
      ACTUATORS.none,
    ),
    relief: valve({ ...ANGLE, offLines: 'M4 4 20 20' }, SPRING),
    regulator: valve({ body: BOW_TIE, offLines: BAR }, SELF_ACTING),
  },
}) {}

const DUCT = { fittings: nozzles(24, 24), body: rect(-26, -44, 26, 44) };

export class Damper extends symbolKind('damper', {
  words: ['Closed', 'Open'],
  ports: IN_LINE,
  variants: {
    parallel: { ...DUCT, blades: [-27, 0, 27].map((y) => [0, y, 26, 90] as const) },
    opposed: {
      ...DUCT,
      blades: [-30, -10, 10, 30].map((y, i) => [0, y, 20, i % 2 ? -90 : 90] as const),
    },
    'single-blade': {
      fittings: nozzles(30, 24),
      body: rect(-34, -34, 34, 34),
      blades: [[0, 0, 54, 90]],
    },
    diverter: {
      fittings: rect(-48, -20, -40, 20),
      body: rect(-42, -17, 17, 17),
      lines: 'M-14 0H14',
      offLines: 'M-11-11 11 11',
      ways: [rect(-17, 17, 17, 46), rect(17, -17, 46, 17)],
      ports: { inlet: [-48, 0], outlet: [46, 0], branch: [0, 46] },
      words: ['Branch', 'Straight'],
    },
  },
}) {}
