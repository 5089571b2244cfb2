import { now, Timer } from '../../core/clock.js';
import { messageOf } from '../../core/problem.js';
import { convertReading, type Quality, readingOf, type Value } from '../../core/reading.js';
import { settleAfter } from '../../core/settled.js';
import { toPlotValue, type Recording } from '../../data/history/recording.js';
import { Series } from '../../data/history/series.js';
import { wallOffset } from '../../data/history/timeline.js';
import type { Window } from '../../data/history/trace.js';
import type { Instrument } from './instrument.js';

/** The argument of a `history` function. Times are milliseconds since 1970. */
export interface HistoryRequest {
  readonly tag: string | undefined;
  readonly label: string;
  readonly from: number;
  readonly to: number;
  readonly signal: AbortSignal;
}

/** One sample in the answer of a `history` function. */
export interface HistorySample {
  readonly time: number | string | Date;
  readonly value: Value | null;
  readonly quality?: Quality;
}

/** Returns the samples of a tag from before the page began to record that tag. */
export type HistoryCallback = (
  request: HistoryRequest,
) => Iterable<HistorySample> | Promise<Iterable<HistorySample>>;

/** A sample of history, at a time of `recordingTime()`. A value of NaN begins a gap. */
export interface LoadedSample {
  readonly at: number;
  readonly value: number;
  readonly uncertain: number;
}

const TIMEOUT = 30_000;
const RETRY_DELAY = 10_000;
/** An interval between samples that is this many times longer than the median is a gap. */
const GAP_FACTOR = 10;

/** Loads an instrument's samples from before its recording began, as far back as they are needed. */
export class HistoryLoader {
  series = new Series();
  state: 'idle' | 'loading' | 'failed' = 'idle';
  /** The time range that `series` covers. The start is undefined until the first answer. */
  #loadedFrom: number | undefined;
  #loadedTo = -Infinity;
  #retryAt = -Infinity;
  #abort: AbortController | undefined;
  /** The tag's declaration by which the samples were converted. */
  #spec: unknown;

  /** @param onSamples Gets every sample of each answer, oldest first. `series` may keep fewer. */
  constructor(
    readonly instrument: Instrument,
    readonly recording: Recording,
    readonly onSamples?: (samples: readonly LoadedSample[]) => void,
  ) {}

  /**
   * Requests what is missing from a window, and half a window more. Only one request runs at a time.
   * @param stepped True for values that are stored only when they change, so that a long interval is not a gap.
   * @param onDone Called when a request that this call started has ended.
   */
  load(window: Window, stepped: boolean, history: HistoryCallback, onDone: () => void): void {
    const { recording, instrument } = this;
    // Samples that the recording has dropped since the last request must be loaded too.
    if (recording.begins > this.#loadedTo || this.#spec !== instrument.spec) {
      this.series = new Series();
      this.#loadedFrom = undefined;
      this.#loadedTo = recording.begins;
    }
    this.#spec = instrument.spec;
    const to = this.#loadedFrom ?? this.#loadedTo;
    if (window.from >= to || this.state === 'loading' || now() < this.#retryAt) return;
    const from = window.from - (window.to - window.from) / 2;
    settleAfter(this.#request({ from, to }, stepped, history).finally(onDone));
  }

  cancel(): void {
    this.#abort?.abort();
    this.#abort = undefined;
  }

  async #request(range: Window, stepped: boolean, history: HistoryCallback): Promise<void> {
    const { series } = this;
    const { tag, label } = this.instrument.props;
    const offset = wallOffset();
    const abort = new AbortController();
    const { signal } = abort;
    const timeout = new Timer(() =>
      abort.abort(new Error(`no answer came in ${TIMEOUT / 1000} s`)),
    );
    const aborted = new Promise<never>((_, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason as Error));
    });
    // If the callback throws synchronously, nothing else handles this rejection.
    aborted.catch(() => {});
    this.#abort = abort;
    this.state = 'loading';
    timeout.start(now() + TIMEOUT);
    try {
      const from = Math.floor(range.from + offset);
      const to = Math.ceil(range.to + offset);
      const samples = await Promise.race([history({ tag, label, from, to, signal }), aborted]);
      if (series === this.series) this.#prepend(samples, offset, range, stepped);
      this.state = 'idle';
    } catch (error) {
      const wasCancelled = this.#abort !== abort;
      this.state = wasCancelled ? 'idle' : 'failed';
      if (wasCancelled) return;
      this.#retryAt = now() + RETRY_DELAY;
      const message = `history: ${messageOf(error)}`;
      this.instrument.report({ code: 'load-failed', message }, 'history', error);
    } finally {
      timeout.stop();
    }
  }

  #prepend(answer: Iterable<HistorySample>, offset: number, range: Window, stepped: boolean): void {
    const { spec } = this.instrument;
    const samples = [...answer].map(({ time, value, quality = 'good' }) => {
      const at = new Date(time ?? NaN).getTime() - offset;
      if (Number.isNaN(at)) throw new Error('each sample needs a time, as in { time, value }.');
      const isUsable = quality === 'good' || quality === 'uncertain';
      const convert = spec?.convert ?? ((same: Value) => same);
      const reading = convertReading(readingOf(isUsable ? value : null), convert);
      return { at, value: toPlotValue(reading.value, spec), uncertain: +(quality === 'uncertain') };
    });
    const older = samples.filter(({ at }) => at < range.to).sort((a, b) => a.at - b.at);
    const intervals = Float64Array.from(older.slice(1), ({ at }, i) => at - older[i]!.at).sort();
    const median = intervals[intervals.length >> 1] || 1000;
    const longestInterval = stepped ? Infinity : GAP_FACTOR * median;
    const withGaps: LoadedSample[] = [];
    for (const [i, sample] of older.entries()) {
      const { at } = sample;
      withGaps.push(sample);
      if ((older[i + 1]?.at ?? range.to) - at > longestInterval)
        withGaps.push({ at, value: NaN, uncertain: 0 });
    }
    this.onSamples?.(withGaps);
    const merged = new Series();
    for (const { at, value, uncertain } of withGaps) merged.add(at, value, uncertain);
    const { times, values, uncertain, length } = this.series;
    // A historian may add the last sample before the range, which the next answer then repeats.
    const first = older.length ? this.series.indexAt(older.at(-1)!.at) + 1 : 0;
    for (let i = first; i < length; i++) merged.add(times[i]!, values[i]!, uncertain[i]);
    this.series = merged;
    this.#loadedFrom = range.from;
  }
}
