import { present } from '../../data/history/timeline.js';
import type { Window } from '../../data/history/trace.js';
import type { Trend } from './trend.js';

const SHORTEST = 1000;
const YEAR = 366 * 864e5;

/** The stretch of time that a trend shows: up to now, or while it is paused, up to a fixed end. */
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

  /** Back to the present, and to the span that the author gave. */
  resume(): void {
    this.#zoomed = undefined;
    this.trend.set('paused', false);
  }

  /** By a share of its span. It goes live again on reaching the present. */
  pan(share: number): void {
    this.#moveTo(this.current.to + share * this.span);
  }

  /** About a point, from 0 to 1 across. While it is live, it stays so. */
  zoom(factor: number, about = 0.5): void {
    const { from, to } = this.current;
    const span = Math.min(this.#reach, Math.max(SHORTEST, Math.round(this.span * factor)));
    this.#zoomed = { span, given: this.trend.props.span };
    if (this.trend.props.paused)
      this.#moveTo(from + about * (to - from) + (1 - about) * span, true);
  }

  /** How far back there can be anything to see. */
  get #reach(): number {
    const { history, keep, span } = this.trend.props;
    return Math.max(history ? YEAR : keep, span);
  }

  #moveTo(end: number, staysPaused = false): void {
    const earliest = Math.min(
      this.current.to,
      present() - (this.trend.props.history ? 10 : 1) * this.#reach + this.span / 2,
    );
    this.trend.set('paused', staysPaused || end < present());
    this.#end = Math.min(present(), Math.max(earliest, end));
  }
}
