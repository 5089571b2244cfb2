import type { PropsOf, Schema } from '../../core/property.js';
import type { InstrumentProps, Layout } from '../../kit/instrument/definition.js';
import { Instrument, type InstrumentKind } from '../../kit/instrument/instrument.js';
import { PenData } from './pen-data.js';

const penProperties = {
  /** A CSS colour. */
  color: { type: 'color', cosmetic: true },
  /** Pens with the same `axis` share an axis. By default, pens with the same unit do. */
  axis: { type: 'string', cosmetic: true },
  /** Draws steps: each value is held until the next. A tag with states is always drawn in steps. */
  stepped: { type: 'boolean' },
} as const satisfies Schema;

const properties = {
  ...penProperties,
  /** How much time the plot shows. */
  span: { type: 'duration', default: 300_000, min: 1000 },
  /** How long recorded samples are kept, if this is longer than `span`. */
  keep: { type: 'duration', default: 3_600_000 },
  /** Stops the plot from scrolling. Recording continues. */
  paused: { type: 'boolean' },
  /** As a property, a function that gives the samples from before recording began. */
  history: { type: 'value' },
} as const satisfies Schema;

/** A node that records a line: a pen, or the trend itself. */
export type PenNode<S extends Schema = typeof penProperties> = Instrument<
  InstrumentProps & PropsOf<S>
> & {
  /** @internal */
  readonly data: PenData;
};

/** Makes the base class of `Pen` and `Trend`. */
function recordingKind<const S extends typeof penProperties>(
  kind: string,
  properties: S,
  size: readonly [number, number],
) {
  const Base = Instrument.define<typeof penProperties, Layout, unknown, true>(kind, {
    properties,
    size,
    openRange: true,
    acceptsText: true,
    unpainted: true,
  });
  class Recording extends Base {
    readonly data: PenData = new PenData(this);

    override dispose(): void {
      this.data.stop();
    }

    protected override readingChanged(): void {
      this.data.record();
    }
  }
  return Recording as unknown as InstrumentKind<PenNode<S>>;
}

/** One line of a trend. */
export class Pen extends recordingKind('pen', penProperties, [1e-6, 1e-6]) {
  /** @internal */
  override placementError(): string | undefined {
    return this.parent instanceof Trend ? undefined : 'a pen belongs directly in a <cgi-trend>.';
  }
}

/** Values over time. The trend's own tag or value is its first pen. */
export class Trend extends recordingKind('trend', properties, [560, 300]) {
  /** @internal */
  get pens(): (Pen | Trend)[] {
    const { tag, value } = this.props;
    const members = this.members as Pen[];
    const isOwnPen = !members.length || tag !== undefined || value !== undefined;
    return [...(isOwnPen ? [this] : []), ...members.filter(({ props }) => !props.hidden)];
  }

  override validate(): string | undefined {
    const { history } = this.props;
    const isValid = !history || typeof history === 'function';
    return isValid ? super.validate() : 'history: set this property to a function.';
  }
}
