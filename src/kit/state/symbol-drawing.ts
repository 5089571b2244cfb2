import { checkEntries } from '../definition-checks.js';
import type { LookName } from './looks.js';
import { type PortDefinition, SIDES } from './ports.js';

type XY = readonly [x: number, y: number];
type Letter = readonly [path: string, x: number, y: number];

/** One drawing of a process symbol that faces right, as SVG path data in a square of 100 units around the origin. */
export interface SymbolDrawing {
  /** The outline, which is filled while the machine is on, and hollow while the machine is off. */
  readonly body: string;
  /** Added to the body only while the machine is on, as the blade of a closed switch is. */
  readonly onBody?: string;
  /** Added to the body only while the machine is off. */
  readonly offBody?: string;
  /** Drawn in grey behind the body: nozzles, a shaft, an actuator. */
  readonly fittings?: string;
  /** Drawn on the body, as lines. A sign takes their place. */
  readonly lines?: string;
  /** Drawn in place of `lines` while the machine is off. */
  readonly offLines?: string;
  /** Drawn on the body as thin lines, in every state. */
  readonly details?: string;
  /** Lines around their own origin, which are drawn upright at a point of the body. */
  readonly letter?: Letter;
  /** Like `letter`, in the grey of the fittings. */
  readonly fittingLetter?: Letter;
  /** Drawn in place of `lines` while the machine is on and the symbol is `animated`. Rotates around `pivot`. */
  readonly rotor?: string;
  /** The centre of the rotor. By default, the origin. */
  readonly pivot?: XY;
  /** The offsets at which the rotor is drawn. By default, the rotor is drawn once. */
  readonly rotorsAt?: readonly XY[];
  /** Blades that stand upright when closed, and turn by `degrees` as they open. */
  readonly blades?: readonly (readonly [x: number, y: number, length: number, degrees: number])[];
  /** The legs of a multi-way valve that are open for off and for on. The body is the leg that is always open. */
  readonly ways?: readonly [off: string, on: string];
  /** For a symbol that shows a level: the box that the level fills from empty to full. */
  readonly levelBox?: readonly [left: number, top: number, right: number, bottom: number];
  /** The points at which pipes and wires meet the symbol, by name. */
  readonly ports?: Readonly<Record<string, PortDefinition>>;
  /** The texts for off and on. By default, Stopped and Running. */
  readonly words?: readonly [off: string, on: string];
  /** Further names of states, each with its look, such as `{ Energized: 'on' }`. */
  readonly looks?: Readonly<Record<string, LookName>>;
  /** True for equipment that often has no signal. With no tag and no value, it is drawn plain, with no status. */
  readonly passive?: boolean;
}

const PATHS = [
  'body',
  'onBody',
  'offBody',
  'fittings',
  'lines',
  'offLines',
  'details',
  'rotor',
] as const;

/** The allowed keys of a drawing. */
export const DRAWING_ENTRIES = [
  ...PATHS,
  'letter',
  'fittingLetter',
  'pivot',
  'rotorsAt',
  'blades',
  'ways',
  'levelBox',
  'ports',
  'words',
  'looks',
  'passive',
] satisfies (keyof SymbolDrawing)[];

/** Throws if a drawing has a mistake that would otherwise draw nothing, or the wrong thing. */
export function checkDrawing(name: string, drawing: SymbolDrawing, showsLevel: boolean): void {
  const fail = (message: string) => {
    throw new TypeError(`${name}: ${message}`);
  };
  checkEntries(name, drawing, DRAWING_ENTRIES);
  if (!drawing.body) fail('a symbol needs a body.');
  const invalidPath = PATHS.find((entry) => drawing[entry] && !/^\s*m/i.test(drawing[entry]));
  if (invalidPath) fail(`${invalidPath} must be SVG path data, such as "M-40 0H40".`);
  const ports = Object.values(drawing.ports ?? {});
  const isPoint = (point: unknown) =>
    Array.isArray(point) && Number.isFinite(point[0]) && Number.isFinite(point[1]);
  if (![drawing.pivot ?? [0, 0], ...ports].every(isPoint))
    fail('write the pivot and each port as [x, y].');
  if (ports.some(([, , side]) => side !== undefined && !SIDES.includes(side)))
    fail(`the side of a port must be one of ${SIDES.join(', ')}.`);
  if (showsLevel && drawing.levelBox?.length !== 4)
    fail('a symbol that shows a level needs a levelBox: [left, top, right, bottom].');
}
