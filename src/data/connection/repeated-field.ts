import { Timer } from '../../core/clock.js';
import { silenceAfter } from '../tags/feed-rate.js';

/**
 * After this many unchanged values at a regular position among a topic's messages, the device is known to
 * repeat the field.
 */
const REPEATS = 2;

/**
 * Detects a field that stops arriving from a device that repeats its whole state. If a device sends only
 * changes, a missing field is normal.
 */
export class RepeatedField {
  #isRepeated = false;
  #repeats = 0;
  /** How many messages have lacked the field since it last arrived, and how many did before that arrival. */
  #missed = 0;
  #missedBefore = 0;
  #arrived: number | undefined;
  /** The time between two arrivals. It grows at once, and shrinks slowly. */
  #interval = 0;
  #timer: Timer | undefined;

  constructor(readonly onStopped: () => void) {}

  noteArrival(arrived: number, isRepeat: boolean): void {
    this.#timer?.stop();
    if (this.#missed !== this.#missedBefore) this.#repeats = 0;
    else if (isRepeat) this.#repeats++;
    this.#isRepeated ||= this.#repeats >= REPEATS;
    this.#missedBefore = this.#missed;
    this.#missed = 0;
    this.#interval = Math.max(arrived - (this.#arrived ?? arrived), this.#interval * 0.75);
    this.#arrived = arrived;
  }

  /** Called for each message on the topic that lacks the field. */
  missed(): void {
    this.#missed++;
    if (!this.#isRepeated || this.#timer?.running) return;
    this.#timer ??= new Timer(() => {
      // If the field comes back, the device has to show again that it repeats the field.
      this.#isRepeated = false;
      this.#repeats = 0;
      this.onStopped();
    });
    this.#timer.start(this.#arrived! + silenceAfter(this.#interval));
  }

  stop(): void {
    this.#timer?.stop();
  }
}
