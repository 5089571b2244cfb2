import { Timer } from '../../core/clock.js';
import { silenceAfter } from '../tags/feed-rate.js';

/** This many unchanged values, at a regular place among a topic's messages, show that the device repeats them. */
const REPEATS = 2;

/**
 * Notices a field that stops coming from a device that repeats its whole state. From a device that
 * sends only changes, a missing field means nothing.
 */
export class RepeatedField {
  #isRepeated = false;
  #repeats = 0;
  /** How many messages have lacked the field since it last came, and how many did the time before. */
  #missed = 0;
  #missedBefore = 0;
  #arrived: number | undefined;
  /** Between two arrivals. It follows a longer one at once, and a shorter one slowly. */
  #interval = 0;
  #timer: Timer | undefined;

  constructor(readonly onStopped: () => void) {}

  heard(arrived: number, isRepeat: boolean): void {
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
      // If the field comes back, the device has to show anew that it repeats it.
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
