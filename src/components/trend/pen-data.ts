import type { Series } from '../../data/history/series.js';
import type { Window } from '../../data/history/trace.js';
import { type HistoryCallback, HistoryLoader } from '../../kit/instrument/history-loader.js';
import { Recorder } from '../../kit/instrument/recorder.js';
import type { PenNode, Trend } from './trend.js';

/** The samples of one pen: the recording, and the history from before the recording began. */
export class PenData {
  readonly #recorder: Recorder;
  #history: HistoryLoader | undefined;
  #keep = 0;

  constructor(readonly pen: PenNode) {
    this.#recorder = new Recorder(pen);
  }

  get history(): HistoryLoader {
    const { recording } = this.#recorder;
    // A new `history` function does not reset the loader, because frameworks pass a new function with each render.
    if (this.#history?.recording !== recording || !this.#trend?.props.history) {
      this.#history = new HistoryLoader(this.pen, recording);
    }
    return this.#history;
  }

  /** The history and the recording, oldest first. */
  get series(): Series[] {
    return [this.history.series, this.#recorder.recording];
  }

  get stepped(): boolean {
    return this.pen.props.stepped || !!this.states;
  }

  /** For a boolean or a tag with states, the labels of the axis from the bottom up. */
  get states(): string[] | undefined {
    const { pen } = this;
    if (pen.spec?.type === 'boolean') return [pen.format(false), pen.format(true)];
    return pen.spec?.states?.map(({ name }) => pen.format(name));
  }

  /** Asks the trend's `history` function for the samples that are missing from a window. */
  loadHistory(window: Window, onDone: () => void): void {
    const callback = this.#trend?.props.history;
    if (typeof callback !== 'function') return;
    this.history.load(window, this.stepped, callback as HistoryCallback, onDone);
  }

  record(): void {
    const { keep = this.#keep, span = 0 } = this.#trend?.props ?? {};
    this.#keep = Math.max(keep, span);
    this.#recorder.record(this.#keep);
  }

  stop(): void {
    this.#recorder.stop();
    this.#history?.cancel();
  }

  /** Undefined while the pen is being removed. */
  get #trend(): Trend | undefined {
    return (this.pen.kind === 'trend' ? this.pen : this.pen.parent) as Trend | undefined;
  }
}
