import { Recorder } from '../../kit/history/recorder.js';
import type { Series } from '../../kit/history/series.js';
import type { Window } from '../../kit/history/trace.js';
import { CleanUp } from '../../kit/instrument/clean-up.js';
import type { Face } from '../../kit/instrument/face.js';
import type { OpenInstrument } from '../../kit/instrument/open-instrument.js';
import type { Chart } from './chart.js';
import { Past } from './past.js';
import type { HistoryCallback, PenProps, Trend } from './trend.js';

/** What a trend has of one pen: what it has recorded, and what came before. The trend draws it. */
export class PenFace implements Face {
  readonly #recorder: Recorder;
  #past: Past | undefined;

  constructor(readonly pen: OpenInstrument<PenProps>) {
    let kept = 0;
    const keep = () => {
      const { keep = kept, span = 0 } = this.#trend?.props ?? {};
      return (kept = Math.max(keep, span));
    };
    this.#recorder = new Recorder(pen, keep, () => this.#chart?.sampled());
    pen.feed.append(this.#recorder);
    pen.body.append(new CleanUp(() => this.#past?.cancel()));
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
    if (pen.spec?.type === 'boolean') return [pen.textOf(false), pen.textOf(true)];
    return pen.spec?.states?.map(({ name }) => name);
  }

  /** Asks the trend's history for what a window lacks. */
  fetchPast(window: Window, done: () => void): void {
    const history = this.#trend?.props.history;
    if (typeof history === 'function')
      this.past.reach(window, this.stepped, history as HistoryCallback, done);
  }

  layOut(): void {
    this.#chart?.invalidate();
  }

  show(): void {
    this.#chart?.sampled();
  }

  /** A pen that is being removed has lost it already. */
  get #trend(): Trend | undefined {
    return (this.pen.kind === 'trend' ? this.pen : this.pen.parent) as Trend | undefined;
  }

  get #chart(): Chart | undefined {
    return (this.#trend?.face as { chart?: Chart } | undefined)?.chart;
  }
}
