import { now, timeAsleep, Timer } from '../../core/clock.js';
import { INPUT_TOO_OLD } from '../commands/input-checks.js';

// These four times are fractions of `link-timeout`.
/** The time from an answer to the next ping. */
const PING_INTERVAL = 3 / 8;
/** The time from a ping to giving up the connection. */
const PING_TIMEOUT = 5 / 8;
/** The shortest time that a command waits for the link to answer. */
const MIN_COMMAND_WAIT = 1 / 8;
/** The longest time that a command waits. A slower link is lagging. */
const MAX_COMMAND_WAIT = 3 / 8;

/** A browser reports no progress of a large message, so a link that carries one may look silent for this long. */
export const LARGE_MESSAGE_TIMEOUT = 60_000;
/** For this long after large messages were announced, each ping may have to wait behind one. */
const LARGE_MESSAGES_PERIOD = 15_000;
/** How often to check whether the machine has slept. The browser has no event for sleep. */
const TICK_INTERVAL = 500;
/** A pause between two ticks counts against the link only up to this long. The rest is caused by the page. */
const MAX_COUNTED_TICK = 1000;
/** After the page has not run for this long, the state of the link is unknown. */
const MAX_PAUSE = 3000;
/** A command counts its wait in steps, so that a delay from a busy page counts as only one step. */
const WAIT_STEP = 100;
/** Timers may fire this much early. */
const TIMER_TOLERANCE = 0.5;

const NOT_ANSWERING = 'The link is not answering.';

/**
 * A link is `unchecked` from a sleep or a hang of the page until the next answer. Unless the link is
 * `answering`, values may be old.
 */
export type LinkHealth = 'answering' | 'unchecked' | 'lagging';

interface Ping {
  readonly sentAt: number;
  /** True if a large message may come before its answer. */
  readonly mayBeSlow?: boolean;
  readonly onAnswer?: () => void;
}

export interface WatchdogOptions {
  readonly timeout: number;
  /** The shortest time to wait for the answer to a ping. */
  readonly minimumTimeout: number;
  readonly ping: (() => void) | undefined;
  onHealth(): void;
  /** Called with the time that the watchdog has waited. */
  onDead(waited: number): void;
}

/** Detects a link that lags, or has died without closing, and measures its round-trip time. */
export class Watchdog {
  health: LinkHealth = 'answering';
  readonly #options: WatchdogOptions;
  readonly #timer = new Timer(() => this.#tick());
  /** A clock that counts only while the page is running. All times below use it. */
  #time = 0;
  #tickedAt = now();
  #timeAsleep = timeAsleep();
  #answeredAt = 0;
  /** When the first ping since the last answer was sent. */
  #pingedAt: number | undefined;
  /** The pings that are unanswered, oldest first. */
  #pings: Ping[] = [];
  #roundTrips: number[] = [];
  /** False for an event stream, or for a server that only sends. */
  #answersPings: boolean;
  #stopped = false;
  #largeMessagesUntil = -Infinity;
  readonly #waiting = new Set<(failure?: string) => void>();

  constructor(options: WatchdogOptions) {
    this.#options = options;
    this.#answersPings = !!options.ping;
  }

  /** If the protocol has no ping, watching starts with the first data instead. */
  start(): void {
    if (this.#canPing) this.#schedule();
  }

  /** Sends a ping. After a subscription, the retained messages arrive before its answer. */
  ping(details?: Omit<Ping, 'sentAt'>): void {
    if (!this.#canPing) return;
    this.#checkForPause();
    this.#sendPing(details);
    this.#schedule();
  }

  expectLargeMessages(): void {
    this.#largeMessagesUntil = this.#time + LARGE_MESSAGES_PERIOD;
  }

  /** Called when the link has answered a ping or, with `false`, has only sent other data. */
  recordResponse(isAnswer: boolean): void {
    if (this.#options.timeout === Infinity) return;
    this.#advanceTime();
    this.#answersPings = isAnswer && !!this.#options.ping;
    const ping = this.#answersPings ? this.#pings.shift() : undefined;
    const roundTrip = ping ? this.#time - ping.sentAt : 0;
    if (ping) this.#roundTrips = [...this.#roundTrips.slice(-2), roundTrip];
    if (!this.#answersPings) this.#pings = [];
    this.#answeredAt = this.#time;
    this.#pingedAt = undefined;
    const inTime = roundTrip <= this.#maxCommandWait;
    if (!inTime) this.#sendPing();
    this.#schedule();
    this.#setHealth(inTime ? 'answering' : 'lagging');
    ping?.onAnswer?.();
    if (inTime) this.endWaits();
  }

  /**
   * Calls back once the link has answered a ping, or with a reason if it has not in time. Commands wait
   * for this, because data written to a dead socket stays in the network stack, and is delivered whenever
   * the link returns.
   */
  checkLink(callback: (failure?: string) => void): void {
    if (!this.#canPing) return callback();
    this.#checkForPause();
    const deadline = now() + this.#maxCommandWait;
    let timeLeft = this.#commandWait;
    const step = () => {
      if (timeLeft <= 0 || now() >= deadline) return end(NOT_ANSWERING);
      timer.start(now() + Math.min(timeLeft, WAIT_STEP));
      timeLeft -= WAIT_STEP;
    };
    const timer = new Timer(step);
    const end = (failure?: string) => {
      timer.stop();
      const pageWasBusy = now() > deadline + WAIT_STEP;
      if (this.#waiting.delete(end)) callback(pageWasBusy ? INPUT_TOO_OLD : failure);
    };
    if (this.#stopped) return callback(NOT_ANSWERING);
    this.#waiting.add(end);
    step();
    this.ping();
  }

  /** Calls back once all that has been sent so far is known to have arrived. */
  afterNextPingReply(callback: () => void): void {
    if (!this.#canPing) return callback();
    this.ping({ onAnswer: callback });
  }

  /** Ends the wait of every command. Returns whether any was waiting. */
  endWaits(failure?: string): boolean {
    const waiting = [...this.#waiting];
    for (const end of waiting) end(failure);
    return waiting.length > 0;
  }

  stop(): void {
    this.#stopped = true;
    this.#timer.stop();
    this.endWaits(NOT_ANSWERING);
  }

  get #canPing(): boolean {
    return !!this.#options.ping && this.#options.timeout !== Infinity;
  }

  get #maxCommandWait(): number {
    return this.#options.timeout * MAX_COMMAND_WAIT;
  }

  get #commandWait(): number {
    if (!this.#roundTrips.length) return this.#maxCommandWait;
    const minWait = this.#options.timeout * MIN_COMMAND_WAIT;
    return Math.min(this.#maxCommandWait, Math.max(minWait, 2 * Math.max(...this.#roundTrips)));
  }

  get #timeout(): number {
    const { timeout, minimumTimeout } = this.#options;
    const mayBeLoading = this.#answersPings && this.#pings.some((ping) => ping.mayBeSlow);
    return Math.max(timeout * PING_TIMEOUT, mayBeLoading ? LARGE_MESSAGE_TIMEOUT : minimumTimeout);
  }

  #sendPing(details?: Omit<Ping, 'sentAt'>): void {
    this.#pingedAt ??= this.#time;
    const mayBeSlow = details?.mayBeSlow || this.#time < this.#largeMessagesUntil;
    this.#pings.push({ ...details, mayBeSlow, sentAt: this.#time });
    this.#options.ping?.();
  }

  /** Advances the clock. Returns whether the page has been asleep or hanging. */
  #advanceTime(): boolean {
    const pause = now() - this.#tickedAt;
    const hasPaused = pause > MAX_PAUSE || this.#timeAsleep !== timeAsleep();
    this.#time += Math.min(pause, MAX_COUNTED_TICK);
    this.#tickedAt = now();
    this.#timeAsleep = timeAsleep();
    if (hasPaused) this.endWaits(INPUT_TOO_OLD);
    return hasPaused;
  }

  #checkForPause(): void {
    if (!this.#advanceTime()) return;
    if (this.health === 'answering') this.#setHealth('unchecked');
    this.#sendPing();
  }

  #tick(): void {
    const wasUnchecked = this.health === 'unchecked';
    this.#checkForPause();
    if (this.#pingedAt === undefined && this.#isPast(this.#pingDue)) {
      // A server may answer several pings with one answer. The new ping replaces those that are still unanswered.
      const unanswered = this.#pings.splice(0);
      this.#sendPing({
        mayBeSlow: unanswered.some((ping) => ping.mayBeSlow),
        onAnswer: () => unanswered.forEach((ping) => ping.onAnswer?.()),
      });
    }
    const waited = this.#time - (this.#pingedAt ?? this.#time);
    if (waited + TIMER_TOLERANCE >= this.#timeout) return this.#options.onDead(waited);
    this.#schedule();
    const isLate = wasUnchecked || waited + TIMER_TOLERANCE >= this.#maxCommandWait;
    if (isLate && this.#answersPings) this.#setHealth('lagging');
  }

  get #pingDue(): number {
    return this.#answeredAt + this.#options.timeout * PING_INTERVAL;
  }

  #isPast(time: number): boolean {
    return this.#time + TIMER_TOLERANCE >= time;
  }

  #schedule(): void {
    const pingedAt = this.#pingedAt;
    const times =
      pingedAt === undefined
        ? [this.#pingDue]
        : [pingedAt + this.#maxCommandWait, pingedAt + this.#timeout];
    const waits = times.filter((time) => !this.#isPast(time)).map((time) => time - this.#time);
    if (!this.#stopped) this.#timer.start(now() + Math.min(TICK_INTERVAL, ...waits));
  }

  #setHealth(health: LinkHealth): void {
    if (health === this.health) return;
    this.health = health;
    this.#options.onHealth();
  }
}
