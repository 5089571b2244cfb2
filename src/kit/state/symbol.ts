import type { PropsOf, Schema } from '../../core/property.js';
import { define } from '../../markup/define.js';
import { box, EMPTY, grow } from '../../nodes/box.js';
import type { Matrix } from '../../nodes/matrix.js';
import type { Context } from '../../render/canvas/drawing.js';
import { checkEntries } from '../definition-checks.js';
import type { Condition } from '../instrument/condition.js';
import type { StaticPaint } from '../instrument/definition.js';
import { instrumentElement } from '../instrument/instrument-element.js';
import type { InstrumentKind } from '../instrument/instrument.js';
import { paintShape } from '../instrument/paint.js';
import { frameOf } from '../instrument/shared-layout.js';
import { placePorts, type Port, type PortDefinition } from './ports.js';
import { SIGNS } from './signs.js';
import {
  type IconLayout,
  stackedIcon,
  stateColor,
  StateInstrument,
  type StateProps,
} from './state-instrument.js';

/** The properties that process symbols and pipes share. */
export const symbolProperties = {
  /** The direction in which the symbol faces, or in which a pipe's content flows. */
  direction: { type: 'enum', values: ['right', 'down', 'left', 'up'], default: 'right' },
  /** Animates the symbol while its state is `on`. The page then draws continuously. */
  animated: { type: 'boolean', cosmetic: true },
} as const satisfies Schema;

type OwnProps = PropsOf<typeof symbolProperties>;

/** Describes a process symbol that faces right, by SVG path data in a square of 100 units around the origin. */
export interface SymbolDefinition {
  readonly description?: string;
  /** The outline, which is filled while the machine is on, and hollow while the machine is off. */
  readonly body: string;
  /** Drawn in grey behind the body: nozzles, a shaft, an actuator. */
  readonly fittings?: string;
  /** Drawn on the body, as lines. */
  readonly lines?: string;
  /** Drawn in place of `lines` while the machine is off. */
  readonly offLines?: string;
  /** Drawn in place of `lines` while the machine is on and the symbol is `animated`. Rotates around `pivot`. */
  readonly rotor?: string;
  /** The centre of the rotor. By default, the origin. */
  readonly pivot?: readonly [x: number, y: number];
  /** The points at which pipes and wires meet the symbol, by name. */
  readonly ports?: Readonly<Record<string, PortDefinition>>;
  /** The texts for off and on. By default, Stopped and Running. */
  readonly words?: readonly [off: string, on: string];
}

/** The node of a process symbol. */
export interface ProcessSymbol extends StateInstrument<StateProps & OwnProps> {
  /** Where each port lies in the symbol's own box, at its present size and direction. */
  readonly ports: Record<string, Port>;
}

/** The 2×2 matrix for each direction. Left is a mirror image, so that the symbol is not upside down. */
const AXES = {
  right: [1, 0, 0, 1],
  down: [0, 1, -1, 0],
  left: [-1, 0, 0, 1],
  up: [0, -1, 1, 0],
} as const;
const DEGREES_PER_SECOND = 240;

function matrixOf({ icon: { x, y, scale } }: IconLayout, direction: OwnProps['direction']): Matrix {
  const [a, b, c, d] = AXES[direction];
  return { a: a * scale, b: b * scale, c: c * scale, d: d * scale, e: x, f: y };
}

function transformToSymbol(
  context: Context,
  layout: IconLayout,
  direction: OwnProps['direction'],
): void {
  const { a, b, c, d, e, f } = matrixOf(layout, direction);
  context.transform(a, b, c, d, e, f);
}

const PATHS = ['body', 'fittings', 'lines', 'offLines', 'rotor'] as const;

function checkSymbol(kind: string, symbol: SymbolDefinition): void {
  checkEntries(kind, symbol, [...PATHS, 'description', 'pivot', 'ports', 'words']);
  if (!symbol.body) throw new TypeError(`${kind}: a symbol needs a body.`);
  const invalidPath = PATHS.find((name) => symbol[name] && !/^\s*m/i.test(symbol[name]));
  if (invalidPath)
    throw new TypeError(`${kind}: ${invalidPath} must be SVG path data, such as "M-40 0H40".`);
  const points = [symbol.pivot ?? [0, 0], ...Object.values(symbol.ports ?? {})];
  if (!points.every((point) => Array.isArray(point) && point.length >= 2))
    throw new TypeError(`${kind}: write the pivot and each port as [x, y].`);
}

/** Makes the base class for a kind of process symbol. */
export function symbolKind(kind: string, symbol: SymbolDefinition): InstrumentKind<ProcessSymbol> {
  checkSymbol(kind, symbol);
  const { rotor, pivot: [pivotX, pivotY] = [0, 0], words = ['Stopped', 'Running'] } = symbol;
  const isTurning = (props: OwnProps, { quality, look }: Pick<Condition, 'quality' | 'look'>) =>
    !!rotor && props.animated && quality === 'good' && look?.name === 'on';

  const Base = StateInstrument.defineStates(kind, {
    description: symbol.description,
    properties: symbolProperties,
    size: [100, 120],
    vocabulary: () => ({ words }),
    animates: isTurning,
    layout(frame): IconLayout {
      const layout = stackedIcon(frame);
      const { x, y, scale } = layout.icon;
      const bounds = grow(box(x, y, x, y), 53 * scale);
      // Unless the rotor may turn, a new value repaints only the text.
      return { ...layout, bounds, valueBounds: frame.props.animated ? bounds : EMPTY };
    },
    paintStatic: (context, paint) =>
      paintSymbol(context, paint, symbol, isTurning(paint.props, paint.condition)),
    paintValue(context, { props, condition, layout, seconds = 0, color }) {
      if (!isTurning(props, condition)) return;
      transformToSymbol(context, layout, props.direction);
      context.translate(pivotX, pivotY);
      context.rotate((DEGREES_PER_SECOND * seconds * Math.PI) / 180);
      context.translate(-pivotX, -pivotY);
      paintShape(context, rotor, { stroke: color('surface'), width: 4.5, roundEnds: true });
    },
  });

  return class extends Base {
    get ports(): Record<string, Port> {
      const matrix = matrixOf(stackedIcon(frameOf(this)), this.props.direction);
      return placePorts(symbol.ports ?? {}, matrix);
    }
  };
}

/** On is filled, off is hollow, moving is half filled, and any other look has a sign. */
function paintSymbol(
  context: Context,
  paint: StaticPaint<OwnProps, IconLayout>,
  { fittings, body, lines, offLines }: SymbolDefinition,
  turning: boolean,
): void {
  const { condition, layout, props, color } = paint;
  const look = condition.look?.name ?? 'unknown';
  const isGood = condition.quality === 'good';
  const isOn = look === 'on';
  const hasSign = !isOn && look !== 'moving' && look !== 'off';
  const stroke = stateColor(paint, isOn || look === 'moving');

  context.save();
  transformToSymbol(context, layout, props.direction);
  paintShape(context, fittings ?? '', {
    fill: color('track'),
    stroke: color('line'),
    width: 3,
    roundEnds: true,
  });
  paintShape(context, body, {
    fill: isOn ? stroke : color('surface'),
    fillOpacity: isOn && !isGood ? 0.45 : 1,
    stroke,
    width: 4.5,
    dashes: isGood ? undefined : [7, 6],
  });
  if (look === 'moving') {
    context.save();
    context.clip(new Path2D(body));
    paintShape(context, 'M-50-50H0V50H-50Z', { fill: stroke, fillOpacity: 0.45 });
    context.restore();
  }
  if (!hasSign && !turning) {
    const style = {
      stroke: isOn && isGood ? color('surface') : stroke,
      width: 4.5,
      roundEnds: true,
    };
    paintShape(context, (look === 'off' && offLines) || (lines ?? ''), style);
  }
  context.restore();
  if (!hasSign) return;

  const sign = SIGNS[look];
  const { x, y, scale } = layout.icon;
  const ownColor = isGood && sign.color ? color(sign.color) : stroke;
  const fill = look === 'unknown' ? color('quality') : ownColor;
  context.translate(x, y);
  context.scale(0.56 * scale, 0.56 * scale);
  paintShape(context, sign.plate, { fill, stroke: color('surface'), width: 8 });
  const ink = color((isGood && sign.ink) || 'surface');
  paintShape(context, sign.glyph ?? '', { stroke: ink, width: 11, roundEnds: true });
}

/** Registers an element for a process symbol. The kit draws each of its states. */
export function defineSymbol(name: string, symbol: SymbolDefinition) {
  const element = instrumentElement(symbolKind(name, symbol));
  define(name, element);
  return element;
}
