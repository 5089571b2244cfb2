import { Recorder } from '../../kit/instrument/recorder.js';
import type { Series } from '../../data/history/series.js';
import type { Window } from '../../data/history/trace.js';
import type { Chart } from './chart.js';
import { Past } from './past.js';
import type { HistoryCallback, Pen, Trend } from './trend.js';

/** What a trend has of one pen: what it has recorded, and what came before. The trend draws it. */
export class PenFace {
  readonly #recorder: Recorder;
  #past: Past | undefined;
  #keep = 0;

  constructor(readonly pen: Pen | Trend) {
    this.#recorder = new Recorder(pen);
  }

  get past(): Past {
    const { recording } = this.#recorder;
    const history = this.#trend?.props.history;
    // Frameworks hand over a new function with each render, which is no reason to ask again.
    if (this.#past?.recording !== recording || !history) this.#past = new Past(this.pen, recording);
    return this.#past;
  }

  get series(): Series[] {
    return [this.past.series, this.#recorder.recording];
  }

  get stepped(): boolean {
    return this.pen.props.stepped || !!this.states;
  }

  /** For a pen of states, their words from the lowest to the highest. */
  get states(): string[] | undefined {
    const { pen } = this;
    if (pen.spec?.type === 'boolean') return [pen.format(false), pen.format(true)];
    return pen.spec?.states?.map(({ name }) => name);
  }

  /** Asks the trend's history for what a window lacks. */
  fetchPast(window: Window, done: () => void): void {
    const history = this.#trend?.props.history;
    if (typeof history === 'function')
      this.past.reach(window, this.stepped, history as HistoryCallback, done);
  }

  settingsChanged(): void {
    this.#chart?.invalidate();
  }

  record(): void {
    const { keep = this.#keep, span = 0 } = this.#trend?.props ?? {};
    this.#keep = Math.max(keep, span);
    this.#recorder.record(this.#keep);
    this.#chart?.sampled();
  }

  stop(): void {
    this.#recorder.stop();
    this.#past?.cancel();
  }

  /** A pen that is being removed has lost it already. */
  get #trend(): Trend | undefined {
    return (this.pen.kind === 'trend' ? this.pen : this.pen.parent) as Trend | undefined;
  }

  get #chart(): Chart | undefined {
    return this.#trend?.chart;
  }
}
