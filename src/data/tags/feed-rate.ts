/** A feed is steady once this many intervals in a row are alike, and have lasted this long together. */
const STEADY_INTERVALS = 5;
const STEADY_TIME = 3000;
/** Intervals are alike within this factor, and so are all that are shorter than a second. */
const ALIKE = 1.5;
const SHORTEST_INTERVAL = 1000;
/** What is set less often than this is taken for the page's own state. */
const LONGEST_INTERVAL = 90_000;

/** The silence after which values that came at an interval have stopped coming. */
export const silenceAfter = (interval: number): number => Math.max(5000, 3 * interval);

/** Tells a tag that a script feeds from a device from one that it sets now and then. */
export class FeedRate {
  /** The silence that makes the tag stale, once it has been fed steadily. */
  staleAfter: number | undefined;
  #last = -Infinity;
  #run = { start: 0, count: 0, interval: 0 };

  /** Takes the time of an arrival. */
  note(time: number): void {
    const last = this.#last;
    // Values that are set together count as one.
    if (time - last < 1) return;
    this.#last = time;
    const interval = Math.max(SHORTEST_INTERVAL, time - last);
    const ratio = interval / this.#run.interval;
    if (!(ratio <= ALIKE && ratio >= 1 / ALIKE)) this.#run = { start: last, count: 0, interval };
    const run = this.#run;
    run.count++;
    const isSteady = run.count >= STEADY_INTERVALS && time - run.start >= STEADY_TIME;
    if (isSteady && run.interval <= LONGEST_INTERVAL) this.staleAfter = silenceAfter(run.interval);
  }
}
