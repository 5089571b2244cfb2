// Machines that move a fluid, and their drives.
import { circlePath } from '../../kit/state/signs.js';
import { symbolKind } from '../../kit/state/symbol.js';
import { IN_LINE, letterM, nozzles, rect, roundRect, spokes, zigzag } from './paths.js';

const CASING = circlePath(36);
const FOOT = 'M-20 28-29 46H29L20 28Z';
const IMPELLER = 'M0 0Q2-17 17-19M0 0Q17 2 19 17M0 0Q-2 17-17 19M0 0Q-17-2-19-17';
const PUMP = { fittings: nozzles(30) + FOOT, body: CASING, ports: IN_LINE };
const ROLLERS =
  spokes(3, 0, 10) + circlePath(4, 0, -14) + circlePath(4, 12, 7) + circlePath(4, -12, 7);
const gear = (y: number) => circlePath(9, 0, y) + spokes(8, 9, 14, 0, y);

export class Pump extends symbolKind('pump', {
  variants: {
    general: { ...PUMP, lines: 'M-13-21 25 0-13 21Z', rotor: IMPELLER },
    centrifugal: {
      fittings: rect(-48, -9, -30, 9) + FOOT,
      body: 'M0-35H46V-13H32.5A35 35 0 1 1 0-35Z',
      lines: IMPELLER,
      rotor: IMPELLER,
      ports: { inlet: [-48, 0], outlet: [46, -24] },
    },
    gear: { ...PUMP, details: gear(-14) + gear(14) },
    screw: {
      fittings: `${nozzles(38)}M-24 20-30 36H30L24 20Z`,
      body: roundRect(-40, -22, 40, 22, 8),
      details: zigzag(-30, 30, 0, 12, 10),
      ports: IN_LINE,
    },
    piston: { ...PUMP, details: 'M22-15H-20V15H22', lines: 'M-5-11V11M-5 0H25' },
    diaphragm: { ...PUMP, details: 'M-2-34V-25Q-30 0-2 25V34', lines: 'M-14 0H22' },
    peristaltic: {
      ...PUMP,
      details: 'M-35 0H-26A26 26 0 0 1 26 0H35',
      lines: ROLLERS,
      rotor: ROLLERS,
    },
    dosing: {
      ...PUMP,
      fittings: `${PUMP.fittings}M-40 40 42-42M45-45 31-41 41-31Z`,
      lines: 'M-13-19 23 0-13 19Z',
      rotor: IMPELLER,
    },
    vacuum: {
      ...PUMP,
      details: circlePath(25),
      lines: spokes(6, 0, 14, 0, 5),
      rotor: spokes(6, 0, 14, 0, 5),
      pivot: [0, 5],
    },
    submersible: {
      fittings: 'M-9-38V-46H9V-38M-16 34V46H16V34Z',
      body: `${roundRect(-16, -38, 16, 8)}M-18 8H46V24H30Q28 36 16 36H-18a14 14 0 0 1 0-28Z`,
      details: 'M-6-29V-1M6-29V-1M-18 22H16',
      ports: { inlet: [0, 46], outlet: [46, 16] },
    },
  },
}) {}

const BLADES =
  'M0 0C-17-12-12-33 2-32 14-31 12-12 0 0C19-9 35 6 27 18 20 28 4 16 0 0C-2 21-23 27-29 14-34 3-16-4 0 0Z';
const PROPELLER = 'M0 0C-15-12-9-25 0-25S15-12 0 0C15 12 9 25 0 25S-15 12 0 0Z';

export class Fan extends symbolKind('fan', {
  variants: {
    axial: {
      fittings: roundRect(-44, -44, 44, 44, 6),
      body: circlePath(39),
      lines: BLADES,
      rotor: BLADES,
      ports: { inlet: [-44, 0], outlet: [44, 0] },
    },
    duct: {
      fittings: nozzles(34, 22),
      body: rect(-36, -33, 36, 33),
      lines: PROPELLER,
      rotor: PROPELLER,
      ports: IN_LINE,
    },
    blower: {
      fittings: `${rect(-48, -9, -30, 9)}M-22 26-32 46H26L16 26Z`,
      body: 'M0-44H46V-14H26A30 30 0 0 1 30 2 33 33 0 0 1-3 35 36 36 0 0 1-39-3 40 41 0 0 1 0-44Z',
      details: circlePath(7, -3, 0),
      lines: spokes(8, 14, 23, -3, 0),
      rotor: spokes(8, 14, 23, -3, 0),
      pivot: [-3, 0],
      ports: { inlet: [-48, 0], outlet: [46, -29] },
    },
    roots: {
      fittings: nozzles(24),
      body: roundRect(-28, -45, 28, 45, 28),
      details:
        'M0-23C-9-33-20-29-20-21S-9-9 0-19C9-9 20-13 20-21S9-33 0-23ZM2 13C12 4 8-8 0-8S-12 4-2 13C-12 23-8 35 0 35S12 23 2 13Z',
      ports: IN_LINE,
    },
  },
}) {}

const COMPRESSOR = { fittings: nozzles(34), body: circlePath(40), ports: IN_LINE };
const CONVERGING = 'M-22-32 36-15M-22 32 36 15';

export class Compressor extends symbolKind('compressor', {
  variants: {
    general: { ...COMPRESSOR, details: CONVERGING },
    centrifugal: {
      fittings: nozzles(30),
      body: 'M-34-40 34-19V19L-34 40Z',
      details: 'M-33 0H33',
      lines: 'M-18-23V23M0-17V17M18-12V12',
      ports: IN_LINE,
    },
    piston: { ...COMPRESSOR, details: CONVERGING, lines: 'M12-12V12M12 0H-24' },
    screw: { ...COMPRESSOR, details: CONVERGING, lines: 'M-18-13-6 0-18 13M2-11 13 0 2 11' },
    scroll: {
      ...COMPRESSOR,
      details: `${CONVERGING}M-2 0a4 4 0 0 1 8 0 8 8 0 0 1-16 0 12 12 0 0 1 24 0 16 16 0 0 1-32 0`,
    },
  },
}) {}

export class Motor extends symbolKind('motor', {
  variants: {
    general: {
      fittings: 'M30-6H48V6H30ZM-22-42H6V-28H-22ZM-28 28-34 42H22L16 28Z',
      body: 'M-36-30H24a8 8 0 0 1 8 8V22a8 8 0 0 1-8 8H-36a10 10 0 0 1-10-10V-20a10 10 0 0 1 10-10Z',
      lines: 'M-31-14H17M-31 0H17M-31 14H17',
      rotor: 'M-16 0H16M0-16V16',
      ports: { shaft: [48, 0], supply: [-22, -38, 'left'] },
    },
    geared: {
      fittings: `${rect(34, -5, 48, 5) + rect(-34, -34, -12, -20) + roundRect(8, -32, 38, 32, 4)}M4 32H42V40H4Z${circlePath(8, 23, 10) + circlePath(5, 23, -12)}`,
      body: roundRect(-46, -22, 8, 22, 8),
      lines: 'M-34-9H-4M-34 0H-4M-34 9H-4',
      ports: { shaft: [48, 0], supply: [-34, -30, 'left'] },
    },
    'one-line': {
      fittings: 'M-48 0H-36',
      body: CASING,
      letter: [letterM(15), 0, 0],
      ports: { supply: [-48, 0] },
    },
  },
}) {}

const DRIVE = roundRect(-17, -46, 17, -16);

/** The drive and the blades together are the body, so that both show the state. */
const agitator = (blades: string, shaftEnd: number) => ({
  fittings: `M-24-16H24V-10H-24Z${rect(-2, -10, 2, shaftEnd)}`,
  body: DRIVE + blades,
  letter: [letterM(7), 0, -31] as const,
});

export class Agitator extends symbolKind('agitator', {
  ports: { supply: [-17, -31, 'left'] },
  variants: {
    propeller: agitator('M0 34C14 18 38 22 38 34S14 50 0 34C-14 18-38 22-38 34S-14 50 0 34Z', 34),
    paddle: agitator(rect(-32, 22, -3, 46) + rect(3, 22, 32, 46), 46),
    turbine: agitator(`M-38 20H-22V31H22V20H38V46H22V35H-22V46H-38Z`, 32),
    anchor: agitator('M-38 4H-28V18Q-28 36 0 36T28 18V4H38V18Q38 46 0 46T-38 18Z', 38),
  },
}) {}
