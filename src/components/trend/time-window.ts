import { recordingTime } from '../../data/history/timeline.js';
import type { Window } from '../../data/history/trace.js';
import { clamp } from '../../kit/geometry.js';
import type { Trend } from './trend.js';

const MIN_SPAN = 1000;
const YEAR = 366 * 864e5;

/** The time range that a trend shows. It ends at the present or, while the trend is paused, at a fixed time. */
export class TimeWindow {
  #end: number | undefined;
  #zoomed: { span: number; configuredSpan: number } | undefined;

  constructor(readonly trend: Trend) {}

  get span(): number {
    const { span } = this.trend.props;
    return this.#zoomed?.configuredSpan === span ? this.#zoomed.span : span;
  }

  get current(): Window {
    this.#end = this.trend.props.paused ? (this.#end ?? recordingTime()) : undefined;
    const to = this.#end ?? recordingTime();
    return { from: to - this.span, to };
  }

  /** Goes back to the present, and to the `span` attribute. */
  resume(): void {
    this.#zoomed = undefined;
    this.trend.set('paused', false);
  }

  /** Pans by a fraction of the span. Reaching the present ends the pause. */
  pan(fraction: number): void {
    this.#moveTo(this.current.to + fraction * this.span);
  }

  /** Zooms around a point, from 0 to 1 across the plot. A trend that is not paused keeps ending at the present. */
  zoom(factor: number, centre = 0.5): void {
    const { from, to } = this.current;
    const span = clamp(Math.round(this.span * factor), MIN_SPAN, this.#maxSpan);
    this.#zoomed = { span, configuredSpan: this.trend.props.span };
    if (this.trend.props.paused)
      this.#moveTo(from + centre * (to - from) + (1 - centre) * span, true);
  }

  /** The longest span for which there can be samples. */
  get #maxSpan(): number {
    const { history, keep, span } = this.trend.props;
    return Math.max(history ? YEAR : keep, span);
  }

  #moveTo(end: number, staysPaused = false): void {
    const earliest = Math.min(
      this.current.to,
      recordingTime() - (this.trend.props.history ? 10 : 1) * this.#maxSpan + this.span / 2,
    );
    this.trend.set('paused', staysPaused || end < recordingTime());
    this.#end = clamp(end, earliest, recordingTime());
  }
}
