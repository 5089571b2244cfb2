import { rangeOf, type Reading } from '../../core/reading.js';
import { Recording } from '../../data/history/recording.js';
import type { Series } from '../../data/history/series.js';
import { recordingTime, wallOffset } from '../../data/history/timeline.js';
import type { Window } from '../../data/history/trace.js';
import type { TagSpec } from '../../data/tags/tag-spec.js';
import {
  type HistoryCallback,
  HistoryLoader,
  type LoadedSample,
} from '../../kit/instrument/history-loader.js';
import type { Instrument } from '../../kit/instrument/instrument.js';
import { Recorder } from '../../kit/instrument/recorder.js';
import { toDisplayValue } from '../../kit/instrument/settings.js';
import { DAY, MINUTE } from './calendar.js';
import { type Rule, type Total, Totalizer } from './totalizer.js';

/** A week of totals is kept in any case, so that an operator can change from hours to days. */
const MIN_KEEP = 8 * DAY;
/** How long a page may take to connect. If the first value comes later, there is a gap after the history. */
const CONNECT_TIME = 10_000;

/** Whether a recorded number lies outside the range of its series. */
export const isOutOfRange = ({ spec, settings }: Instrument, value: number): boolean =>
  !spec?.states &&
  !Number.isNaN(value) &&
  !!rangeOf(toDisplayValue(settings, value), settings.min, settings.max);

/** A recording that adds up each sample as it comes, also while its view is unloaded. */
class TotalRecording extends Recording {
  override readonly purpose: string;
  totalizer: Totalizer;
  #begins = recordingTime();
  #messages: number | undefined;

  constructor(readonly rule: Rule) {
    super();
    this.purpose = JSON.stringify(rule);
    this.totalizer = new Totalizer(rule);
    this.totalizer.keep = MIN_KEEP;
  }

  override get begins(): number {
    return this.#begins;
  }

  override addReading(reading: Reading, spec?: TagSpec, ...rest: [number?, number?]): void {
    // A sensor that is out of its range does not measure the true value.
    const isDoubtful = reading.range && reading.quality === 'good';
    super.addReading(isDoubtful ? { ...reading, quality: 'uncertain' } : reading, spec, ...rest);
  }

  override add(time: number, value: number, isUncertain = 0): void {
    this.totalizer.add({ time: time + wallOffset(), value, isUncertain: !!isUncertain });
    super.add(time, value, isUncertain);
  }

  /** Starts again if the computer's clock was set back, since the totals so far then lie in the wrong periods. */
  override catchUp(): void {
    super.catchUp();
    const time = recordingTime();
    const { end, keep } = this.totalizer;
    if (time + wallOffset() >= end - MINUTE) return;
    this.totalizer = Object.assign(new Totalizer(this.rule), { keep });
    this.#begins = time;
    this.add(time, this.lastValue, this.uncertain[this.length - 1]);
  }

  protected override readingAdded({ quality }: Reading, messages: number): void {
    // The value that the tag had at the start may be counted in the history.
    this.#messages ??= messages;
    // A message that comes while the link lags is stale at first, and is repeated once it is good.
    if (messages === this.#messages || quality === 'stale') return;
    this.#messages = messages;
    if (this.rule.aggregate === 'sum') this.totalizer.addLastValue();
  }
}

/** The totals from before a recording began. */
class HistoryTotals {
  readonly #totalizer: Totalizer;
  readonly #end: number;
  #isJoined = false;

  constructor(
    readonly recording: TotalRecording,
    readonly live: Totalizer,
    samples: readonly LoadedSample[],
    stepped: boolean,
  ) {
    const { rule } = recording;
    const offset = wallOffset();
    this.#totalizer = new Totalizer(rule, rule.aggregate === 'increase' && !stepped);
    this.#end = recording.begins + offset;
    // A wrong time, such as 0, must not make the totalizer walk through decades.
    this.#totalizer.keep = live.keep;
    for (const [i, { at, value, uncertain }] of samples.entries()) {
      this.#totalizer.add({ time: at + offset, value, isUncertain: !!uncertain });
      const isRepeat = at === samples[i - 1]?.at && value === samples[i - 1]?.value;
      if (rule.aggregate === 'sum' && !isRepeat) this.#totalizer.addLastValue();
    }
  }

  total(window: Window, state: number): Total {
    const { first } = this.live;
    // The step from the last sample of the history to the first live one belongs to neither alone.
    if (first && !this.#isJoined) {
      this.#isJoined = true;
      if (first.time - this.#end > CONNECT_TIME)
        this.#totalizer.add({ time: this.#end, value: NaN, isUncertain: false });
      this.#totalizer.add(first);
    }
    return this.#totalizer.total(window, state, this.#end);
  }
}

/** What one series has recorded, and its history: totals if there is a rule, and otherwise samples. */
export class SeriesData {
  readonly #recorder: Recorder;
  #loader: HistoryLoader | undefined;
  #requestedFrom = Infinity;
  #historyTotals: HistoryTotals | undefined;

  constructor(
    readonly instrument: Instrument,
    readonly rule: Rule | undefined,
  ) {
    this.#recorder = new Recorder(instrument, rule && (() => new TotalRecording(rule)));
  }

  get historyState(): HistoryLoader['state'] {
    return this.#loader?.state ?? 'idle';
  }

  /** The history and the recording, oldest first. */
  get samples(): Series[] {
    const { recording } = this.#recorder;
    return this.#loader?.recording === recording ? [this.#loader.series, recording] : [recording];
  }

  /** @param span How far back the chart looks, in milliseconds. */
  record(span: number): void {
    this.#recorder.record(this.rule ? 0 : span);
    const { recording } = this.#recorder;
    if (recording instanceof TotalRecording) recording.totalizer.keep = Math.max(MIN_KEEP, span);
  }

  stop(): void {
    this.#recorder.stop();
    this.#loader?.cancel();
  }

  /** Asks a `history` function for what is missing from a window of `recordingTime()`. */
  loadHistory(window: Window, stepped: boolean, history: unknown, onDone: () => void): void {
    const { recording } = this.#recorder;
    // Totals are added up from oldest to newest, so a longer window needs all of its samples again.
    const isLonger = !!this.rule && window.from < this.#requestedFrom - MINUTE;
    if (!history || isLonger || this.#loader?.recording !== recording) {
      this.#loader?.cancel();
      this.#loader = undefined;
      this.#requestedFrom = window.from;
    }
    if (typeof history !== 'function') {
      this.#historyTotals = undefined;
      return;
    }
    this.#loader ??= new HistoryLoader(this.instrument, recording, (samples) => {
      if (!(recording instanceof TotalRecording)) return;
      const judged = samples.map((sample) =>
        isOutOfRange(this.instrument, sample.value) ? { ...sample, uncertain: 1 } : sample,
      );
      this.#historyTotals = new HistoryTotals(recording, recording.totalizer, judged, stepped);
    });
    this.#loader.load(window, stepped, history as HistoryCallback, onDone);
  }

  /** The total of a window up to `now`, both in milliseconds since 1970. */
  total(window: Window, state: number, now: number): Total {
    const { totalizer } = this.#recorder.recording as TotalRecording;
    const live = totalizer.total(window, state, now);
    if (this.#historyTotals?.live !== totalizer) return live;
    const past = this.#historyTotals.total(window, state);
    return {
      amount: past.amount + live.amount,
      covered: past.covered + live.covered,
      isUncertain: past.isUncertain || live.isUncertain,
    };
  }
}
