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
  /** Its width in a scene, or where CSS gives none. */
  width: { type: 'length', min: 1e-6 },
  /** Its height in a scene, or where CSS gives none. */
  height: { type: 'length', min: 1e-6 },
  /** What it measures. */
  label: { type: 'text', default: '', cosmetic: true },
  /** The value, when there is no tag. */
  value: { type: 'value' },
  /** The tag to show. It supplies what is not given here. */
  tag: { type: 'string' },
  ...measurement,
  /** Travel time of the pointer. */
  ease: { type: 'duration', default: 200, cosmetic: true },
} as const satisfies Schema;

/** The properties of every instrument, as a type. */
export type InstrumentProps = PropsOf<typeof instrumentProperties>;

/** The property `log`. An instrument that has it gets a logarithmic `fraction`. */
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

/** All that an instrument's layout may depend on. Instruments with equal frames share one layout. */
export interface Frame<P = object, D = unknown> extends Extent {
  /** The properties that the definition adds. */
  readonly props: Readonly<P>;
  /** Range, limits, setpoint and unit, from the element or its tag, in the unit that is shown. */
  readonly settings: Settings;
  /** `min` and `max` as the operator would read them, to judge how long the number can get. */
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
  /** Holds all that the painters paint. By default, the whole box. */
  readonly bounds?: Box;
  /** Holds all that `paintValue` paints, and is what a new value repaints. By default, `bounds`. */
  readonly valueBounds?: Box;
  /**
   * How far the pointer moves from one end of the scale to the other. Give it only if `paintValue`
   * uses neither `reading` nor `instrument`: equal instruments then share its pictures.
   */
  readonly travel?: number | undefined;
  /**
   * With `travel`: holds all that changes when a good reading's pointer moves between two fractions,
   * of which `from` is the lower. Equal instruments then repaint only this box. By default, `valueBounds`.
   */
  readonly sweptBounds?: ((from: number, to: number) => Box) | undefined;
  /** Whether a point counts as a touch. By default, any in the box does. */
  readonly covers?: ((x: number, y: number) => boolean) | undefined;
}

/** What `paintStatic` is given. */
export interface StaticPaint<P = object, L = Layout, D = unknown> extends Frame<P, D> {
  readonly layout: L;
  readonly condition: Pick<Condition, 'quality' | 'range' | 'limit' | 'level' | 'look'>;
  /**
   * A token, such as `track`, or any CSS colour, in a form that a canvas takes. `value` follows the
   * condition: it is grey for a doubtful reading, and the colour of a warning or an alarm in one.
   */
  readonly color: (name: Token | (string & {})) => string;
  /** The page's CSS, as `paintText` and `paintScale` use it. */
  readonly theme: Theme;
}

/** What `paintValue` is given. */
export interface ValuePaint<P = object, L = Layout, D = unknown> extends StaticPaint<P, L, D> {
  /** The eased place of the value on the scale, from 0 to 1. Null when there is no value, or no scale. */
  readonly fraction: number | null;
  readonly reading: Reading;
  /** While `animates` holds and motion can be seen, a time in seconds that starts again each minute. */
  readonly seconds: number | undefined;
  readonly instrument: Instrument;
}

type Size = readonly [width: number, height: number, rigid?: 'rigid'];

/** Describes a kind of instrument: its properties, and how it is laid out and painted. */
export interface InstrumentDefinition<
  S extends Schema = Schema,
  L extends Layout = Layout,
  D = unknown,
> {
  readonly description?: string;
  /** The properties that it has beside those of every instrument. */
  readonly properties?: S;
  /** Its size where the page gives none. Given one side, the other follows in proportion, unless it is `rigid`. */
  readonly size: Size | ((props: PropsOf<S>, inScene: boolean) => Size);
  /** True if it has no scale. Its range is then open unless given, and not 0 to 100. */
  readonly openRange?: boolean;
  /** True if it also shows a tag that is declared as a boolean, as states or as text. */
  readonly acceptsText?: boolean;
  /** True if it takes `<cgi-zone>` children. */
  readonly acceptsZones?: boolean;
  /** True if its scale is a circle, on which the pointer takes the short way. */
  readonly circular?: boolean;
  /** True if something else shows it, as a trend does its pens. The kit then paints nothing. */
  readonly unpainted?: boolean;
  /** Says what is wrong with its properties taken together, if anything. */
  validate?(props: PropsOf<S>): string | undefined;
  /** Without it, the text goes above and below, and the painters get the room between as their box. */
  layout?(frame: Frame<PropsOf<S>, D>): L;
  /** Paints what does not move with the value. The picture is cached, and shared between equal instruments. */
  paintStatic?(context: Context, paint: StaticPaint<PropsOf<S>, L, D>): void;
  /** Paints what moves with the value, over the static picture. */
  paintValue?(context: Context, paint: ValuePaint<PropsOf<S>, L, D>): void;
  /** Whether `paintValue` is to be called in every frame, as for a turning rotor. */
  animates?(props: PropsOf<S>, condition: Condition): boolean;
}

/** What a definition may hold. `vocabulary` is for instruments that show a state. */
export const DEFINITION_ENTRIES =
  `description properties size openRange acceptsText acceptsZones circular
  unpainted validate layout paintStatic paintValue animates vocabulary`.split(/\s+/);
