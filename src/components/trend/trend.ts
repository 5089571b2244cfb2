import type { Schema } from '../../core/property.js';
import { Instrument } from '../../kit/instrument/instrument.js';
import { PenData } from './pen-data.js';

const pen = {
  /** A CSS colour. */
  color: { type: 'color', cosmetic: true },
  /** Pens with the same `axis` share an axis. By default, pens with the same unit do. */
  axis: { type: 'string', cosmetic: true },
  /** Draws steps: each value is held until the next. A tag with states is always drawn in steps. */
  stepped: { type: 'boolean' },
} as const satisfies Schema;

const properties = {
  ...pen,
  /** How much time the plot shows. */
  span: { type: 'duration', default: 300_000, min: 1000 },
  /** How long recorded samples are kept, if that is longer than `span`. */
  keep: { type: 'duration', default: 3_600_000 },
  /** Holds the plot still. Recording goes on. */
  paused: { type: 'boolean' },
  /** As a property, a function that gives the samples from before recording began. */
  history: { type: 'value' },
} as const satisfies Schema;

/** One line of a trend. */
export class Pen extends Instrument.define('pen', {
  properties: pen,
  size: [1e-6, 1e-6],
  openRange: true,
  acceptsText: true,
  unpainted: true,
}) {
  /** @internal */
  readonly data: PenData = new PenData(this);

  override dispose(): void {
    this.data.stop();
  }

  protected override readingChanged(): void {
    this.data.record();
  }

  /** @internal */
  override placementError(): string | undefined {
    return this.parent instanceof Trend ? undefined : 'a pen belongs directly in a <cgi-trend>.';
  }
}

/** Values over time. Its own tag or value is its first pen. */
export class Trend extends Instrument.define('trend', {
  properties,
  size: [560, 300],
  openRange: true,
  acceptsText: true,
  unpainted: true,
}) {
  /** @internal */
  readonly data: PenData = new PenData(this);

  override dispose(): void {
    this.data.stop();
  }

  protected override readingChanged(): void {
    this.data.record();
  }

  /** @internal */
  get pens(): (Pen | Trend)[] {
    const { tag, value } = this.props;
    const members = this.members as Pen[];
    const own = !members.length || tag !== undefined || value !== undefined;
    return [...(own ? [this] : []), ...members.filter(({ props }) => !props.hidden)];
  }

  override validate(): string | undefined {
    const { history } = this.props;
    const fits = !history || typeof history === 'function';
    return fits ? super.validate() : 'history: set this property to a function.';
  }
}
