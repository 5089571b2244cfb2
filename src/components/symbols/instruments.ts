// Symbols for instruments, which show a number.
import { circlePath } from '../../kit/state/signs.js';
import { symbolKind } from '../../kit/state/symbol.js';
import { dot, each, IN_LINE, letterM, nozzles, rect } from './paths.js';

/** The signal leaves beside the pipe, as a valve's does, so that the label keeps its place. */
const signalAt = (x: number, y: number) => ({ signal: [x, y, 'left'] }) as const;

const FLOW_TUBE = { fittings: nozzles(28), body: rect(-31, -27, 31, 27) };

export class FlowMeter extends symbolKind('flow-meter', {
  shows: 'number',
  passive: true,
  ports: { ...IN_LINE, ...signalAt(-31, -23) },
  variants: {
    general: { ...FLOW_TUBE, letter: ['M-8 15V-15H10M-8-1H6', 0, 0] },
    magnetic: { ...FLOW_TUBE, letter: [letterM(14), 0, 0] },
    turbine: {
      ...FLOW_TUBE,
      details: 'M0 0C-14-9-9-20 0-20S14-9 0 0C14 9 9 20 0 20S-14 9 0 0ZM-14 0H14',
    },
    coriolis: { ...FLOW_TUBE, details: 'M-30 0H-20L-10-15 10 15 20 0H30' },
    ultrasonic: {
      ...FLOW_TUBE,
      details: `${dot(-17, 0)}M-8-9Q-2 0-8 9M2-14Q11 0 2 14M12-19Q24 0 12 19`,
    },
    vortex: { ...FLOW_TUBE, details: 'M-17-15V15L17 0Z' },
    displacement: { ...FLOW_TUBE, details: circlePath(10, 0, -10) + circlePath(10, 0, 10) },
    orifice: {
      fittings: nozzles(14) + each([-20, 12], (x) => rect(x, -26, x + 8, 26)),
      body: rect(-5, -40, 5, -7) + rect(-5, 7, 5, 32),
      ports: { ...IN_LINE, ...signalAt(-5, -35) },
    },
    venturi: {
      body: 'M-48-24H-34L-12-9H0L38-24H48V24H38L0 9H-12L-34 24H-48Z',
      ports: { ...IN_LINE, ...signalAt(-48, -23) },
    },
    rotameter: {
      fittings: 'M-48 36H0V44H-48ZM0-44H48V-36H0Z',
      body: 'M-22-46H22L12 46H-12Z',
      details: 'M-9-8H9L0 10ZM-19-32H-9M-17-20H-9',
      ports: { inlet: [-48, 40], outlet: [48, -40], ...signalAt(-20, -28) },
    },
  },
}) {}

const BUBBLE = circlePath(47);
const SQUARE = rect(-47, -47, 47, 47);
const DIVIDER = ['M-46 0H46', 0, 0] as const;

/** The outlines and dividing lines follow ISA-5.1. */
export class Bubble extends symbolKind('bubble', {
  shows: 'number',
  passive: true,
  labelInside: true,
  ports: { process: [0, 47], left: [-47, 0], right: [47, 0] },
  variants: {
    field: { body: BUBBLE },
    panel: { body: BUBBLE, fittingLetter: DIVIDER },
    'local-panel': { body: BUBBLE, fittingLetter: ['M-46-3H46M-46 3H46', 0, 0] },
    'behind-panel': {
      body: BUBBLE,
      fittingLetter: [each([-44, -25, -6, 13, 32], (x) => `M${x} 0h12`), 0, 0],
    },
    shared: { fittings: SQUARE, body: BUBBLE, fittingLetter: DIVIDER },
    plc: { fittings: SQUARE, body: 'M0-47 47 0 0 47-47 0Z', fittingLetter: DIVIDER },
    computer: { body: 'M-47 0-26-47H26L47 0 26 47H-26Z' },
  },
}) {}
