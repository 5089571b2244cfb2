import { operatorInput } from './operator-input.js';

export type Cancel = () => void;

/** The library's only source of time. Replace it with `setClock` to step time in a test. */
export interface Clock {
  /** Milliseconds that never run backwards. Only differences matter. */
  now(): number;
  after(milliseconds: number, callback: () => void): Cancel;
  nextFrame(callback: () => void): Cancel;
}

export const FRAME_MILLISECONDS = 16;

// setTimeout fires at once when given more than 32 bits.
const LONGEST_TIMEOUT = 2 ** 31 - 1;

/** The real clock, which applies until `setClock` is called. */
export const systemClock: Clock = {
  now: () => performance.now(),
  after(milliseconds, callback) {
    let port: MessagePort | undefined;
    const fire = () => {
      if (!globalThis.document?.hidden) return callback();
      // A hidden tab throttles chained timers to one a minute. Going through a message breaks the
      // chain.
      const { port1, port2 } = new MessageChannel();
      port = port1;
      port.onmessage = () => {
        port1.close();
        callback();
      };
      port2.postMessage(0);
    };
    const id = setTimeout(fire, Math.min(Math.ceil(milliseconds), LONGEST_TIMEOUT));
    return () => {
      clearTimeout(id);
      port?.close();
    };
  },
  nextFrame(callback) {
    if (!globalThis.requestAnimationFrame) return this.after(FRAME_MILLISECONDS, callback);
    const id = globalThis.requestAnimationFrame(callback);
    return () => globalThis.cancelAnimationFrame(id);
  },
};

let clock = systemClock;
let epoch = Date.now() - clock.now();
/** While the clock is replaced: how far the wall clock was ahead of `now()` and the time asleep. */
let wallLead = 0;
const running = new Set<Timer>();
let timerLateness = 0;

/** Milliseconds since 1970 as of page load, counted on monotonically from there. */
export const now = (): number => clock.now() + epoch;

/** `Date.now()`, except that it is stepped with a clock that replaces the system's. */
export const wallTime = (): number =>
  clock === systemClock ? Date.now() : now() + timeAsleep() + wallLead;

/**
 * How late the running timer callback is, in milliseconds. This includes the age of the input that
 * started the timer.
 */
export const currentTimerLateness = (): number => timerLateness;

/**
 * Replaces the clock. Time continues from its current value, and running timers move to the new
 * clock.
 */
export function setClock(replacement: Clock): void {
  wallLead = wallTime() - now() - timeAsleep();
  epoch = Math.ceil(now() - replacement.now());
  clock = replacement;
  for (const timer of [...running]) timer.restart();
}

/** A callback to run once, at a time or in the next frame. */
export class Timer {
  readonly #callback: () => void;
  #due: number | 'frame' = 0;
  #cancel?: Cancel;
  /** The age, in milliseconds, of the operator input that started the timer. */
  #inputAge = 0;

  constructor(callback: () => void) {
    this.#callback = callback;
  }

  get running(): boolean {
    return this.#cancel !== undefined;
  }

  /** Runs the callback at `due`, a value of `now()`. This cancels any earlier `start`. */
  start(due: number | 'frame'): void {
    this.stop();
    if (due === Infinity) return;
    this.#due = due;
    this.#inputAge = operatorInput.current()?.age ?? 0;
    running.add(this);
    this.#cancel =
      due === 'frame'
        ? clock.nextFrame(this.#fire)
        : clock.after(Math.max(0, due - now()), this.#fire);
  }

  stop(): void {
    this.#cancel?.();
    this.#cancel = undefined;
    running.delete(this);
  }

  /** @internal */
  restart(): void {
    const inputAge = this.#inputAge;
    this.start(this.#due);
    this.#inputAge = inputAge;
  }

  readonly #fire = (): void => {
    // The timeout may fire early: a very long wait is split into several, and browsers round down.
    if (this.#due !== 'frame' && this.#due - now() > 0.01) return this.restart();
    this.stop();
    timerLateness = this.#due === 'frame' ? 0 : this.#inputAge + now() - this.#due;
    try {
      this.#callback();
    } finally {
      timerLateness = 0;
    }
  };
}

/**
 * In milliseconds. A smaller jump of the wall clock is a time correction, and does not count as
 * sleep.
 */
const MIN_SLEEP = 5000;

let drift = Date.now() - performance.now();
let slept = 0;

/**
 * How many milliseconds the computer has been asleep since the page loaded. `now()` does not
 * advance during sleep.
 */
export function timeAsleep(): number {
  const before = drift;
  drift = Date.now() - performance.now();
  if (drift - before > MIN_SLEEP) slept += drift - before;
  return slept;
}
