import { present } from '../../data/history/timeline.js';
import type { Window } from '../../data/history/trace.js';
import type { Trend } from './trend.js';

const MIN_SPAN = 1000;
const YEAR = 366 * 864e5;

/** The time range that a trend shows. It ends at the present or, while the trend is paused, at a fixed time. */
export class TimeWindow {
  #end: number | undefined;
  #zoomed: { span: number; given: number } | undefined;

  constructor(readonly trend: Trend) {}

  get span(): number {
    const { span } = this.trend.props;
    return this.#zoomed?.given === span ? this.#zoomed.span : span;
  }

  get current(): Window {
    this.#end = this.trend.props.paused ? (this.#end ?? present()) : undefined;
    const to = this.#end ?? present();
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

  /** Zooms about a point, from 0 to 1 across the plot. A trend that is not paused keeps ending at the present. */
  zoom(factor: number, about = 0.5): void {
    const { from, to } = this.current;
    const span = Math.min(this.#maxSpan, Math.max(MIN_SPAN, Math.round(this.span * factor)));
    this.#zoomed = { span, given: this.trend.props.span };
    if (this.trend.props.paused)
      this.#moveTo(from + about * (to - from) + (1 - about) * span, true);
  }

  /** How far back there can be anything to see. */
  get #maxSpan(): number {
    const { history, keep, span } = this.trend.props;
    return Math.max(history ? YEAR : keep, span);
  }

  #moveTo(end: number, staysPaused = false): void {
    const earliest = Math.min(
      this.current.to,
      present() - (this.trend.props.history ? 10 : 1) * this.#maxSpan + this.span / 2,
    );
    this.trend.set('paused', staysPaused || end < present());
    this.#end = Math.min(present(), Math.max(earliest, end));
  }
}
