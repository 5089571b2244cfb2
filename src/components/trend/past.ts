import { now, Timer } from '../../core/clock.js';
import { wordsOf } from '../../core/problem.js';
import { convertReading, readingOf } from '../../core/reading.js';
import { settleAfter } from '../../core/settled.js';
import { plotted, type Recording } from '../../data/history/recording.js';
import { Series } from '../../data/history/series.js';
import { wallOffset } from '../../data/history/timeline.js';
import type { Window } from '../../data/history/trace.js';
import type { Instrument } from '../../kit/instrument/instrument.js';
import type { HistoryCallback, HistorySample } from './trend.js';

const PATIENCE = 30_000;
/** After a failure, it asks again no sooner than this. */
const PAUSE = 10_000;
/** A silence this many times longer than the usual one is a gap. */
const ABSENT = 10;

/** The samples from before a recording began, as far back as they have been asked for. */
export class Past {
  series = new Series();
  state: 'idle' | 'loading' | 'failed' = 'idle';
  #from: number | undefined;
  #ends = -Infinity;
  #notBefore = -Infinity;
  #abort: AbortController | undefined;
  /** The declaration by which its samples were read. */
  #spec: unknown;

  constructor(
    readonly pen: Instrument,
    readonly recording: Recording,
  ) {}

  /** Asks for what a window lacks, and half a window more. One request is under way at a time. */
  reach(window: Window, stepped: boolean, history: HistoryCallback, done: () => void): void {
    const { recording } = this;
    // What the recording has dropped since must come from the history too.
    if (recording.begins > this.#ends || this.#spec !== this.pen.spec) {
      this.series = new Series();
      this.#from = undefined;
      this.#ends = recording.begins;
    }
    this.#spec = this.pen.spec;
    const to = this.#from ?? this.#ends;
    if (window.from >= to || this.state === 'loading' || now() < this.#notBefore) return;
    const from = window.from - (window.to - window.from) / 2;
    const [offset, series] = [wallOffset(), this.series];
    const abort = (this.#abort = new AbortController());
    const timeout = new Timer(() =>
      abort.abort(new Error(`no answer came in ${PATIENCE / 1000} s`)),
    );
    const { signal } = abort;
    const { tag, label } = this.pen.props;
    const ask = async () =>
      history({ tag, label, from: Math.floor(from + offset), to: Math.ceil(to + offset), signal });
    const aborted = new Promise<never>(
      (_, reject) => (signal.onabort = () => reject(signal.reason as Error)),
    );
    this.state = 'loading';
    timeout.start(now() + PATIENCE);
    const load = Promise.race([ask(), aborted])
      .then((samples) => {
        if (series === this.series) this.#prepend(samples, offset, from, to, stepped);
        this.state = 'idle';
      })
      .catch((error: unknown) => {
        if (this.#abort !== abort) {
          this.state = 'idle';
          return;
        }
        this.state = 'failed';
        this.#notBefore = now() + PAUSE;
        this.pen.report(
          { code: 'load-failed', message: `history: ${wordsOf(error)}` },
          'history',
          error,
        );
      })
      .finally(() => {
        timeout.stop();
        done();
      });
    settleAfter(load);
  }

  cancel(): void {
    this.#abort?.abort();
    this.#abort = undefined;
  }

  #prepend(
    given: Iterable<HistorySample>,
    offset: number,
    from: number,
    to: number,
    stepped: boolean,
  ): void {
    const { spec } = this.pen;
    const samples = [...given].map(({ time, value, quality = 'good' }) => {
      const at = new Date(time ?? NaN).getTime() - offset;
      if (Number.isNaN(at)) throw new Error('each sample needs a time, as in { time, value }.');
      const usable = quality === 'good' || quality === 'uncertain';
      const reading = convertReading(
        readingOf(usable ? value : null),
        spec?.convert ?? ((same) => same),
      );
      return { at, value: plotted(reading.value, spec), doubt: +(quality === 'uncertain') };
    });
    const older = samples.filter(({ at }) => at < to).sort((a, b) => a.at - b.at);
    const intervals = Float64Array.from(older.slice(1), ({ at }, i) => at - older[i]!.at).sort();
    // States are stored when they change, so their silence says nothing.
    const longest = stepped ? Infinity : ABSENT * (intervals[intervals.length >> 1] || 1000);
    const merged = new Series();
    for (const [i, { at, value, doubt }] of older.entries()) {
      merged.add(at, value, doubt);
      if ((older[i + 1]?.at ?? to) - at > longest) merged.add(at, NaN);
    }
    const { times, values, doubts, length } = this.series;
    // A historian may add the sample before the range, which then comes again.
    const first = older.length ? this.series.indexAt(older.at(-1)!.at) + 1 : 0;
    for (let i = first; i < length; i++) merged.add(times[i]!, values[i]!, doubts[i]);
    this.series = merged;
    this.#from = from;
  }
}
