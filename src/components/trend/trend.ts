import type { Schema } from '../../core/property.js';
import type { Quality, Value } from '../../core/reading.js';
import { Instrument } from '../../kit/instrument/instrument.js';
import { Chart } from './chart.js';
import { PenFace } from './pen-face.js';

/** What a trend asks of its `history`. Times are milliseconds since 1970. */
export interface HistoryRequest {
  readonly tag: string | undefined;
  readonly label: string;
  readonly from: number;
  readonly to: number;
  readonly signal: AbortSignal;
}

export interface HistorySample {
  readonly time: number | string | Date;
  readonly value: Value | null;
  readonly quality?: Quality;
}

export type HistoryCallback = (
  request: HistoryRequest,
) => Iterable<HistorySample> | Promise<Iterable<HistorySample>>;

const pen = {
  /** A CSS colour. */
  color: { type: 'color', cosmetic: true },
  /** Pens that name the same one share an axis. By default, those with the same unit do. */
  axis: { type: 'string', cosmetic: true },
  /** Holds each value until the next. States always do. */
  stepped: { type: 'boolean' },
} as const satisfies Schema;

const properties = {
  ...pen,
  /** How much time it shows. */
  span: { type: 'duration', default: 300_000, min: 1000 },
  /** How far back it keeps what it has recorded, if that is more than its span. */
  keep: { type: 'duration', default: 3_600_000 },
  /** Holds the picture still. Recording goes on. */
  paused: { type: 'boolean' },
  /** As a property, a function that gives the samples from before it began to record. */
  history: { type: 'value' },
} as const satisfies Schema;

/** One line of a trend. */
export class Pen extends Instrument.define('pen', {
  properties: pen,
  size: [1e-6, 1e-6],
  openRange: true,
  acceptsText: true,
}) {
  /** @internal */
  readonly face: PenFace = new PenFace(this);

  override dispose(): void {
    this.face.stop();
  }

  protected override settingsChanged(): void {
    this.face.settingsChanged();
  }

  protected override readingChanged(): void {
    this.face.record();
  }

  /** @internal */
  override misplaced(): string | undefined {
    return this.parent instanceof Trend ? undefined : 'a pen belongs directly in a <cgi-trend>.';
  }
}

/** Values over time. Its own tag or value is its first pen. */
export class Trend extends Instrument.define('trend', {
  properties,
  size: [560, 300],
  openRange: true,
  acceptsText: true,
}) {
  /** @internal */
  readonly face: PenFace = new PenFace(this);
  /** @internal */
  chart: Chart | undefined;

  override init(): void {
    if (this.chart) return;
    this.chart = new Chart(this);
    this.append(this.chart);
  }

  override dispose(): void {
    this.face.stop();
  }

  protected override settingsChanged(): void {
    this.face.settingsChanged();
  }

  protected override readingChanged(): void {
    this.face.record();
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
