import { nodeProperties } from '../../core/node.js';
import type { PropsOf, Schema } from '../../core/property.js';
import type { Reading } from '../../core/reading.js';
import { measurement } from '../../data/tags/tag-spec.js';
import type { Box } from '../../nodes/box.js';
import type { Token } from '../../nodes/tokens.js';
import type { Context, Theme } from '../../render/canvas/drawing.js';
import type { Condition } from './condition.js';
import type { Instrument } from './instrument.js';
import type { Settings } from './settings.js';
import type { TextLayout } from './text-layout.js';
import type { Band } from './zone.js';

/** The properties of every instrument. */
export const instrumentProperties = {
  ...nodeProperties,
  /** The width in a scene, or where CSS sets no width. */
  width: { type: 'length', min: 1e-6 },
  /** The height in a scene, or where CSS sets no height. */
  height: { type: 'length', min: 1e-6 },
  /** The name of what the instrument measures. */
  label: { type: 'text', default: '', cosmetic: true },
  /** The value, when there is no tag. */
  value: { type: 'value' },
  /** The tag to show. The tag supplies any setting that the element does not set. */
  tag: { type: 'string' },
  ...measurement,
  /** Travel time of the pointer. */
  ease: { type: 'duration', default: 200, cosmetic: true },
} as const satisfies Schema;

/** The properties of every instrument, as a type. */
export type InstrumentProps = PropsOf<typeof instrumentProperties>;

/** The property `log`. An instrument with this property gets a logarithmic `fraction`. */
export const logProperty = {
  /** Gives each power of ten equal room. */
  log: { type: 'boolean' },
} as const satisfies Schema;

/** A box on the screen. */
export interface Extent {
  readonly width: number;
  readonly height: number;
  /** CSS pixels per unit. */
  readonly zoom: number;
}

/** Everything that an instrument's layout may depend on. Instruments with equal frames share one layout. */
export interface Frame<P = object, D = unknown> extends Extent {
  /** The properties that the definition adds. */
  readonly props: Readonly<P>;
  /** Range, limits, setpoint and unit, from the element or its tag, in the unit that is shown. */
  readonly settings: Settings;
  /** `min` and `max` as formatted text, for estimating the width of the number. */
  readonly rangeText: readonly string[];
  readonly zones: readonly Band[];
  readonly hasLabel: boolean;
  /** True on a right-to-left page. */
  readonly rtl: boolean;
  readonly lang: string | undefined;
  /** What a subclass's `layoutData` returned. */
  readonly data: D;
}

/** Where things go in an instrument's box. A layout may add whatever its painters need. */
export interface Layout {
  /** Where the kit writes the label, the number and the status. */
  readonly text: TextLayout;
  /** Encloses everything that the painters paint. By default, the whole box. */
  readonly bounds?: Box;
  /** Encloses everything that `paintValue` paints. A new value repaints this box. By default, `bounds`. */
  readonly valueBounds?: Box;
  /**
   * How far the pointer moves from one end of the scale to the other. Set this only if `paintValue`
   * uses neither `reading` nor `instrument`, because equal instruments then share the pictures of the
   * pointer.
   */
  readonly travel?: number | undefined;
  /**
   * With `travel`: encloses everything that changes when a good reading's pointer moves between two
   * fractions. `from` is the lower fraction. Equal instruments then repaint only this box. By default,
   * `valueBounds`.
   */
  readonly sweptBounds?: ((from: number, to: number) => Box) | undefined;
  /** Whether a touch at a point hits the instrument. By default, every point in the box does. */
  readonly covers?: ((x: number, y: number) => boolean) | undefined;
}

/** The second argument of `paintStatic`. */
export interface StaticPaint<P = object, L = Layout, D = unknown> extends Frame<P, D> {
  readonly layout: L;
  readonly condition: Pick<Condition, 'quality' | 'range' | 'limit' | 'level' | 'look'>;
  /**
   * Resolves a token, such as `track`, or any CSS colour for the canvas. The token `value` depends on
   * the condition: grey for a doubtful reading, and the warning or alarm colour when a limit is
   * reached.
   */
  readonly color: (name: Token | (string & {})) => string;
  /** The page's CSS, as `paintText` and `paintScale` use it. */
  readonly theme: Theme;
}

/** The second argument of `paintValue`. */
export interface ValuePaint<P = object, L = Layout, D = unknown> extends StaticPaint<P, L, D> {
  /** The eased position of the value on the scale, from 0 to 1. Null when there is no value, or no scale. */
  readonly fraction: number | null;
  readonly reading: Reading;
  /** While `animates` returns true and motion is visible: a time in seconds that restarts each minute. */
  readonly seconds: number | undefined;
  readonly instrument: Instrument;
}

type Size = readonly [width: number, height: number, rigid?: 'rigid'];

/** Describes a kind of instrument: its properties, layout and painters. */
export interface InstrumentDefinition<
  S extends Schema = Schema,
  L extends Layout = Layout,
  D = unknown,
> {
  readonly description?: string;
  /** Properties in addition to those of every instrument. */
  readonly properties?: S;
  /**
   * The default size. If the page sets only one side, the other side keeps the proportion, unless the
   * size is `rigid`.
   */
  readonly size: Size | ((props: PropsOf<S>, inScene: boolean) => Size);
  /** True if the instrument has no scale. The default range is then unlimited, instead of 0 to 100. */
  readonly openRange?: boolean;
  /** True if the instrument also shows a tag that is declared as a boolean, as states or as text. */
  readonly acceptsText?: boolean;
  /** True if the instrument accepts `<cgi-zone>` children. */
  readonly acceptsZones?: boolean;
  /** True if the scale is a full circle, on which the pointer takes the shorter way. */
  readonly circular?: boolean;
  /** True if another widget draws the instrument, as a trend draws its pens. The kit then paints nothing. */
  readonly unpainted?: boolean;
  /** Returns an error message if the properties are invalid in combination. */
  validate?(props: PropsOf<S>): string | undefined;
  /** Computes the layout. By default, the text goes above and below, and the painters get the space between. */
  layout?(frame: Frame<PropsOf<S>, D>): L;
  /** Paints what does not move with the value. The picture is cached, and shared between equal instruments. */
  paintStatic?(context: Context, paint: StaticPaint<PropsOf<S>, L, D>): void;
  /** Paints what moves with the value, over the static picture. */
  paintValue?(context: Context, paint: ValuePaint<PropsOf<S>, L, D>): void;
  /** Whether `paintValue` is to be called in every frame, as for a turning rotor. */
  animates?(props: PropsOf<S>, condition: Condition): boolean;
}

/**
 * The allowed keys of a definition, checked by the compiler. `vocabulary` is for instruments that show
 * a state.
 */
export const DEFINITION_ENTRIES = Object.keys({
  description: true,
  properties: true,
  size: true,
  openRange: true,
  acceptsText: true,
  acceptsZones: true,
  circular: true,
  unpainted: true,
  validate: true,
  layout: true,
  paintStatic: true,
  paintValue: true,
  animates: true,
  vocabulary: true,
} satisfies Record<keyof InstrumentDefinition | 'vocabulary', true>);
