import type { PropsOf, Schema } from '../../core/property.js';
import type { Reading, Value } from '../../core/reading.js';
import { define } from '../../markup/define.js';
import { EMPTY } from '../../nodes/box.js';
import { checkEntries } from '../definition-checks.js';
import type { Condition } from '../instrument/condition.js';
import type { Extent, InstrumentDefinition, InstrumentProps } from '../instrument/definition.js';
import { instrumentElement } from '../instrument/instrument-element.js';
import { extend, Instrument, type InstrumentKind } from '../instrument/instrument.js';
import { fractionOn } from '../instrument/settings.js';
import { paintMarks } from './mark-painter.js';
import { type EquipmentData, markProperties, withMarks } from './marks.js';
import { placePorts, type Port, withLineWidths } from './ports.js';
import { StateInstrument, type StateProps } from './state-instrument.js';
import { checkDrawing, DRAWING_ENTRIES, type SymbolDrawing } from './symbol-drawing.js';
import {
  boundsOf,
  geometryOf,
  isVertical,
  placeMarks,
  type SymbolLayout,
  textAround,
  USUAL_SIZE,
} from './symbol-layout.js';
import { followsValue, SymbolPainter } from './symbol-painter.js';

/** The properties that process symbols and pipes share. */
export const symbolProperties = {
  /** The direction in which the symbol faces, or in which a pipe's content flows. */
  direction: { type: 'enum', values: ['right', 'down', 'left', 'up'], default: 'right' },
  /** Animates the symbol while its state is `on`. The page then draws continuously. */
  animated: { type: 'boolean', cosmetic: true },
} as const satisfies Schema;

const commonProperties = {
  /** The direction in which the symbol faces. Text stays upright. */
  direction: symbolProperties.direction,
  /** Swaps the left and the right of the drawing, after `direction` has turned it. */
  mirrored: { type: 'boolean', category: 'Appearance' },
  /** Swaps the top and the bottom of the drawing, after `direction` has turned it. */
  flipped: { type: 'boolean', category: 'Appearance' },
  ...markProperties,
} as const satisfies Schema;

const numberProperties = {
  /** Hides the label and the number. A status such as "Stale" is still shown. */
  iconOnly: { type: 'boolean', cosmetic: true },
} as const satisfies Schema;

type CommonProps = PropsOf<typeof commonProperties>;
type AnyProps = CommonProps & { variant?: string; animated?: boolean; iconOnly?: boolean };
type Shows = 'state' | 'level' | 'number';

/** A drawing, or a function that makes one from the symbol's properties and half of its length. */
type Variant<S extends Schema> =
  SymbolDrawing | ((props: PropsOf<S>, halfLength: number) => SymbolDrawing);

interface SymbolOptions<S extends Schema, Shown extends Shows> {
  readonly description?: string;
  /** What the value is: a state, which is the default, a level that fills the body, or a number. */
  readonly shows?: Shown;
  /** The default size. By default, 100 by 120. */
  readonly size?: readonly [width: number, height: number];
  /** True if the drawing is as long as the box, as a conveyor is. Each variant must then be a function. */
  readonly stretches?: boolean;
  /** True if the label is written in the body, as in an instrument bubble. */
  readonly labelInside?: boolean;
  /** Further properties, for the variants that are functions. */
  readonly properties?: S;
}

const OPTION_ENTRIES = Object.keys({
  description: true,
  shows: true,
  size: true,
  stretches: true,
  labelInside: true,
  properties: true,
} satisfies Record<keyof SymbolOptions<Schema, Shows>, true>);

/** Describes a process symbol: one drawing, or `variants`, of which the first is the default. */
export type SymbolDefinition<
  S extends Schema = Schema,
  Name extends string = string,
  Shown extends Shows = Shows,
> = SymbolOptions<S, Shown> &
  (
    | SymbolDrawing
    | (Partial<SymbolDrawing> & { readonly variants: Readonly<Record<Name, Variant<S>>> })
  );

/** What the node of every process symbol has. */
export interface WithPorts {
  /** Where each port lies in the symbol's own box, at its present size, direction and mirroring. */
  readonly ports: Record<string, Port>;
}

type OwnProps<S extends Schema, Name> = CommonProps &
  PropsOf<S> &
  ([Name] extends [never] ? unknown : { variant: Name });

/** The node of a process symbol. */
export type ProcessSymbol<
  S extends Schema = Record<never, never>,
  Name = never,
  Shown = 'state',
> = WithPorts &
  Instrument<
    InstrumentProps &
      OwnProps<S, Name> &
      (Shown extends 'state'
        ? StateProps & Pick<PropsOf<typeof symbolProperties>, 'animated'>
        : PropsOf<typeof numberProperties>),
    Shown extends 'state' ? Value : number
  >;

/** Checks the drawings of a definition, and returns the function that picks one for a symbol. */
function drawingsOf(kind: string, definition: SymbolDefinition) {
  checkEntries(kind, definition, [...OPTION_ENTRIES, ...DRAWING_ENTRIES, 'variants']);
  const entries = Object.entries(definition);
  const shared = Object.fromEntries(
    entries.filter(([name]) => DRAWING_ENTRIES.includes(name as never)),
  );
  const variants = 'variants' in definition ? definition.variants : { '': {} as SymbolDrawing };
  const names = Object.keys(variants);
  if (!names.length) throw new TypeError(`${kind}: variants needs at least one drawing.`);
  const drawingFor = (props: { variant?: string }, halfLength = 50): SymbolDrawing => {
    const variant = variants[props.variant ?? ''] ?? variants[names[0]!]!;
    const own = typeof variant === 'function' ? variant(props, halfLength) : variant;
    return { ...shared, ...own };
  };
  const defaults = Object.entries(definition.properties ?? {}).map(
    ([name, meta]) => [name, meta.default] as const,
  );
  for (const variant of names) {
    const drawing = drawingFor({ ...Object.fromEntries(defaults), variant });
    checkDrawing(`${kind} ${variant}`.trim(), drawing, definition.shows === 'level');
  }
  return { names, drawingFor };
}

/** Makes the base class for a kind of process symbol. */
export function symbolKind<
  const S extends Schema = Record<never, never>,
  Name extends string = never,
  const Shown extends Shows = 'state',
>(
  kind: string,
  definition: SymbolDefinition<S, Name, Shown>,
): InstrumentKind<ProcessSymbol<S, Name, Shown>> {
  const { names, drawingFor } = drawingsOf(kind, definition as SymbolDefinition);
  const { shows = 'state', size = USUAL_SIZE, stretches = false, labelInside = false } = definition;
  if (!['state', 'level', 'number'].includes(shows))
    throw new TypeError(`${kind}: shows must be 'state', 'level' or 'number'.`);

  function place(extent: Extent, props: AnyProps) {
    const geometry = geometryOf(extent, props, { size, stretches });
    const drawing = drawingFor(props, geometry.halfLength);
    return { geometry, drawing, ports: placePorts(drawing.ports ?? {}, geometry.matrix) };
  }

  const isTurning = (props: AnyProps, { quality, look }: Pick<Condition, 'quality' | 'look'>) =>
    !!props.animated && quality === 'good' && look?.name === 'on' && !!drawingFor(props).rotor;

  const painting: InstrumentDefinition<typeof commonProperties, SymbolLayout, EquipmentData> = {
    size: (props) => {
      if (!stretches) return size;
      return isVertical(props) ? [USUAL_SIZE[0], size[0], 'rigid'] : [...size, 'rigid'];
    },
    animates: isTurning,
    layout(frame) {
      const props: AnyProps = frame.props;
      const { geometry, drawing, ports } = place(frame, props);
      const leads = withLineWidths(ports, frame.data.lineWidths);
      const markPlaces = placeMarks(frame, geometry, leads);
      const bounds = boundsOf(geometry, markPlaces, frame.data);
      const moves = followsValue(drawing);
      return {
        ...geometry,
        drawing,
        markPlaces,
        text: textAround({ ...frame, props }, geometry, leads, labelInside),
        bounds,
        // Unless a part may move, a new value repaints only the text.
        valueBounds: moves || props.animated ? bounds : EMPTY,
        travel: moves ? 100 * geometry.scale : 0,
      };
    },
    paintStatic(context, paint) {
      const { layout, props, condition } = paint;
      const painter = new SymbolPainter(context, paint);
      painter.paintBody();
      if (!followsValue(layout.drawing))
        painter.paintFace(null, { turning: isTurning(props, condition), withSign: !labelInside });
      paintMarks(context, paint, layout.markPlaces);
    },
    paintValue(context, paint) {
      const { layout, props, condition, fraction, seconds = 0 } = paint;
      const painter = new SymbolPainter(context, paint);
      const turning = isTurning(props, condition);
      if (followsValue(layout.drawing)) painter.paintFace(fraction, { turning });
      if (turning) painter.paintRotor(seconds);
    },
  };

  // A wrong variant is not cosmetic: the default drawing would show other equipment.
  const variant = { type: 'enum', values: names, default: names[0], description: 'The drawing.' };
  const showsState = shows === 'state';
  const Base = extend<Instrument<InstrumentProps & AnyProps>>(
    showsState ? StateInstrument : Instrument,
    kind,
    {
      ...painting,
      description: definition.description,
      openRange: shows !== 'level',
      properties: {
        ...('variants' in definition && { variant }),
        ...definition.properties,
        ...commonProperties,
        ...(showsState ? { animated: symbolProperties.animated } : numberProperties),
      },
      vocabulary(props: AnyProps) {
        const { words = ['Stopped', 'Running'], looks } = drawingFor(props);
        return { words, looks };
      },
    },
  );

  class SymbolNode extends withMarks(Base) implements WithPorts {
    /** A value that is taken away later is missing, and does not make the equipment plain. */
    #hasHadValue = false;

    get ports(): Record<string, Port> {
      return place(this.extent, this.props).ports;
    }

    override get unmeasured(): boolean {
      const { tag, value } = this.props;
      if (tag || value !== undefined || this.#hasHadValue || this.fault) return false;
      const isFed = this.writers.some(({ name }) => name === 'value' || name === 'tag');
      return !isFed && !!drawingFor(this.props).passive;
    }

    override propertyChanged(name: string): void {
      const isFirstValue = name === 'value' && !this.#hasHadValue;
      if (isFirstValue) this.#hasHadValue = true;
      super.propertyChanged(name);
      if (isFirstValue) this.reconfigure();
    }

    /** A state with a range is a position, such as a damper's. A percentage needs no range. */
    protected override fractionOf(reading: Reading): number | null {
      if (!showsState || typeof reading.value !== 'number') return super.fractionOf(reading);
      if (!followsValue(drawingFor(this.props))) return null;
      const { settings } = this;
      const min = Number.isFinite(settings.min) ? settings.min : 0;
      const max = settings.max === Infinity && settings.unit === '%' ? 100 : settings.max;
      return Number.isFinite(max) ? fractionOn({ ...settings, min, max }, reading.value) : null;
    }
  }
  return SymbolNode as unknown as InstrumentKind<ProcessSymbol<S, Name, Shown>>;
}

/** Registers an element for a process symbol. The kit draws each of its states. */
export function defineSymbol<
  const S extends Schema = Record<never, never>,
  Name extends string = never,
  const Shown extends Shows = 'state',
>(name: string, symbol: SymbolDefinition<S, Name, Shown>) {
  const element = instrumentElement(symbolKind(name, symbol));
  define(name, element);
  return element;
}
