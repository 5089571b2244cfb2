import { now, Timer } from '../../core/clock.js';
import { timeAsleep } from '../../core/sleep.js';
import { INPUT_TOO_OLD } from '../commands/input-checks.js';

// These four times are fractions of `link-timeout`.
/** From an answer to the next ping. */
const PING_INTERVAL = 3 / 8;
/** From a ping to giving the connection up. */
const GIVE_UP = 5 / 8;
/** The least that a command waits for the link to answer. */
const SHORTEST_WAIT = 1 / 8;
/** The most that a command waits. A link that is slower than this is lagging. */
const LONGEST_WAIT = 3 / 8;

/** A browser shows no progress of a large message, so a link that carries one looks silent for this long. */
export const LONGEST_MESSAGE_TIME = 60_000;
/** For this long after large messages were announced, each ping may have to wait behind one. */
const LARGE_MESSAGES_WITHIN = 15_000;
/** How often it looks whether the machine has slept. No event tells of that. */
const TICK = 500;
/** Of a longer pause between two ticks, the rest is the page's doing, and not the link's. */
const LONGEST_TICK = 1000;
/** A page that has not run for this long knows nothing of what the link has done meanwhile. */
const LONGEST_PAUSE = 3000;
/** A command counts its wait in steps, so that a step which a busy page delays is counted once. */
const WAIT_STEP = 100;
/** Timers may fire this much early. */
const EARLY = 0.5;

const NOT_ANSWERING = 'The link is not answering.';

/** `unchecked` is from a sleep or a hang to the next answer. Unless it is `answering`, values may be old. */
export type LinkHealth = 'answering' | 'unchecked' | 'lagging';

interface Ping {
  readonly sentAt: number;
  /** True if a large message may come before its answer. */
  readonly mayBeSlow?: boolean;
  readonly onAnswer?: () => void;
}

export interface WatchdogOptions {
  readonly timeout: number;
  /** The least time for which an unanswered ping is waited for. */
  readonly minimumPatience: number;
  readonly ping: (() => void) | undefined;
  onHealth(): void;
  /** Told for how long it has waited. */
  onDead(waited: number): void;
}

/** Notices a link that lags, or has died without closing, and measures its round trip. */
export class Watchdog {
  health: LinkHealth = 'answering';
  readonly #options: WatchdogOptions;
  readonly #timer = new Timer(() => this.#tick());
  /** Counts only the time in which the page was running. All times below are by this. */
  #time = 0;
  #tickedAt = now();
  #slept = timeAsleep();
  #answeredAt = 0;
  /** When the first ping since the last answer was sent. */
  #askedAt: number | undefined;
  /** The pings that are unanswered, oldest first. */
  #pings: Ping[] = [];
  #roundTrips: number[] = [];
  /** False for a stream, or for a server that only sends. */
  #answersPings: boolean;
  #stopped = false;
  #largeMessagesUntil = -Infinity;
  readonly #waiting = new Set<(failure?: string) => void>();

  constructor(options: WatchdogOptions) {
    this.#options = options;
    this.#answersPings = !!options.ping;
  }

  /** With no ping, it watches only from the first sign of life. */
  start(): void {
    if (this.#canPing) this.#schedule();
  }

  /** Asks for an answer. Stored messages come before the answer that follows a subscription. */
  ping(details?: Omit<Ping, 'sentAt'>): void {
    if (!this.#canPing) return;
    this.#checkForPause();
    this.#ask(details);
    this.#schedule();
  }

  expectLargeMessages(): void {
    this.#largeMessagesUntil = this.#time + LARGE_MESSAGES_WITHIN;
  }

  /** Called when the link has answered a ping or, with `false`, has only shown that it is there. */
  alive(isAnswer: boolean): void {
    if (this.#options.timeout === Infinity) return;
    this.#catchUp();
    this.#answersPings = isAnswer && !!this.#options.ping;
    const ping = this.#answersPings ? this.#pings.shift() : undefined;
    const roundTrip = ping ? this.#time - ping.sentAt : 0;
    if (ping) this.#roundTrips = [...this.#roundTrips.slice(-2), roundTrip];
    if (!this.#answersPings) this.#pings = [];
    this.#answeredAt = this.#time;
    this.#askedAt = undefined;
    const inTime = roundTrip <= this.#longestWait;
    if (!inTime) this.#ask();
    this.#schedule();
    this.#setHealth(inTime ? 'answering' : 'lagging');
    ping?.onAnswer?.();
    if (inTime) this.endWaits();
  }

  /**
   * Calls back once the link has answered, or with the reason why it has not in time. What is written to
   * a dead socket stays in the network stack, which delivers it when the cable is back, however late that is.
   */
  check(then: (failure?: string) => void): void {
    if (!this.#canPing) return then();
    this.#checkForPause();
    const deadline = now() + this.#longestWait;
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
      if (this.#waiting.delete(end)) then(pageWasBusy ? INPUT_TOO_OLD : failure);
    };
    if (this.#stopped) return then(NOT_ANSWERING);
    this.#waiting.add(end);
    step();
    this.ping();
  }

  /** Calls back once all that has been sent so far is known to have arrived. */
  afterAnswer(then: () => void): void {
    if (!this.#canPing) return then();
    this.ping({ onAnswer: then });
  }

  /** Ends the wait of each command. Returns whether there was one. */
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

  get #longestWait(): number {
    return this.#options.timeout * LONGEST_WAIT;
  }

  get #commandWait(): number {
    if (!this.#roundTrips.length) return this.#longestWait;
    const least = this.#options.timeout * SHORTEST_WAIT;
    return Math.min(this.#longestWait, Math.max(least, 2 * Math.max(...this.#roundTrips)));
  }

  get #patience(): number {
    const { timeout, minimumPatience } = this.#options;
    const loading = this.#answersPings && this.#pings.some((ping) => ping.mayBeSlow);
    return Math.max(timeout * GIVE_UP, loading ? LONGEST_MESSAGE_TIME : minimumPatience);
  }

  #ask(details?: Omit<Ping, 'sentAt'>): void {
    this.#askedAt ??= this.#time;
    const mayBeSlow = details?.mayBeSlow || this.#time < this.#largeMessagesUntil;
    this.#pings.push({ ...details, mayBeSlow, sentAt: this.#time });
    this.#options.ping?.();
  }

  /** Brings the time up to date. Returns whether the page has been asleep or hanging. */
  #catchUp(): boolean {
    const pause = now() - this.#tickedAt;
    const hasPaused = pause > LONGEST_PAUSE || this.#slept !== timeAsleep();
    this.#time += Math.min(pause, LONGEST_TICK);
    this.#tickedAt = now();
    this.#slept = timeAsleep();
    if (hasPaused) this.endWaits(INPUT_TOO_OLD);
    return hasPaused;
  }

  #checkForPause(): void {
    if (!this.#catchUp()) return;
    if (this.health === 'answering') this.#setHealth('unchecked');
    this.#ask();
  }

  #tick(): void {
    const wasUnchecked = this.health === 'unchecked';
    this.#checkForPause();
    if (this.#askedAt === undefined && this.#isPast(this.#pingDue)) {
      // A server may answer several pings at once. This one takes the place of those that are left.
      const left = this.#pings.splice(0);
      this.#ask({
        mayBeSlow: left.some((ping) => ping.mayBeSlow),
        onAnswer: () => left.forEach((ping) => ping.onAnswer?.()),
      });
    }
    const waited = this.#time - (this.#askedAt ?? this.#time);
    if (waited + EARLY >= this.#patience) return this.#options.onDead(waited);
    this.#schedule();
    const isLate = wasUnchecked || waited + EARLY >= this.#longestWait;
    if (isLate && this.#answersPings) this.#setHealth('lagging');
  }

  get #pingDue(): number {
    return this.#answeredAt + this.#options.timeout * PING_INTERVAL;
  }

  #isPast(time: number): boolean {
    return this.#time + EARLY >= time;
  }

  #schedule(): void {
    const asked = this.#askedAt;
    const times =
      asked === undefined ? [this.#pingDue] : [asked + this.#longestWait, asked + this.#patience];
    const waits = times.filter((time) => !this.#isPast(time)).map((time) => time - this.#time);
    if (!this.#stopped) this.#timer.start(now() + Math.min(TICK, ...waits));
  }

  #setHealth(health: LinkHealth): void {
    if (health === this.health) return;
    this.health = health;
    this.#options.onHealth();
  }
}
