import { now, Timer } from '../../core/clock.js';

/** Shares of the link's timeout: from an answer to the next ping, and from that to giving up. */
const REST = 3 / 8;
const PATIENCE = 5 / 8;
/** How long a command may wait for the link to answer. */
const COMMAND_PATIENCE = 1 / 8;
/** A timer this late has been held up, and so perhaps has the answer. */
const STALL = 1500;

type Phase = 'resting' | 'asked' | 'last chance';

/** Notices a link that has died without closing. It judges by an unanswered ping, so late timers do no harm. */
export class Watchdog {
  #phase: Phase = 'resting';
  #due = 0;
  readonly #timer = new Timer(() => this.#elapse());
  readonly #waiting = new Set<(answered: boolean) => void>();

  constructor(
    readonly timeout: number,
    readonly ping: (() => void) | undefined,
    readonly onDead: () => void,
  ) {
    if (ping) this.#wait('resting', timeout * REST);
  }

  alive(): void {
    if (this.#phase !== 'resting' || !this.ping) this.#wait('resting', this.timeout * REST);
    for (const resume of [...this.#waiting]) resume(true);
  }

  /**
   * Calls back once the link has answered, or has failed to in time. What is written to a dead socket
   * stays in the network stack, which delivers it when the cable is back, however late that is.
   */
  check(then: (answered: boolean) => void): void {
    if (!this.ping || this.timeout === Infinity) return then(true);
    const due = now() + this.timeout * COMMAND_PATIENCE;
    const timer = new Timer(() => resume(false));
    const resume = (answered: boolean) => {
      timer.stop();
      if (this.#waiting.delete(resume)) then(answered && now() <= due);
    };
    this.#waiting.add(resume);
    timer.start(due);
    this.ping();
  }

  stop(): void {
    this.#timer.stop();
    for (const resume of [...this.#waiting]) resume(false);
  }

  #wait(phase: Phase, time: number): void {
    this.#phase = phase;
    this.#timer.start((this.#due = now() + time));
  }

  #elapse(): void {
    if (this.#phase === 'resting') {
      this.#wait('asked', this.timeout * PATIENCE);
      this.ping?.();
    } else if (this.#phase === 'asked' && now() - this.#due > STALL)
      this.#wait('last chance', STALL);
    else this.onDead();
  }
}
