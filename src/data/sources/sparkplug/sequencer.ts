import { now, Timer } from '../../../core/clock.js';

/** How long a message waits for those that should have come before it. */
export const REORDER_TIME = 2000;
const SEQ_COUNT = 256;
/** Sequence numbers wrap, so a number further ahead than this cannot be distinguished from one that is behind. */
const WINDOW = SEQ_COUNT / 2;

export interface Sequenced {
  readonly seq: number | undefined;
  /** The timestamp, by the node's clock. */
  readonly time: number | undefined;
  /** True for a device's birth. */
  readonly isBirth?: boolean;
}

interface Held<T> {
  readonly message: T;
  readonly until: number;
  /**
   * False if the number is not ahead of the sequence. The message can then only belong to a birth that has
   * yet to arrive.
   */
  readonly isAhead: boolean;
}

export interface SequencerOwner<T> {
  deliver(message: T): void;
  /** Called when a message is lost. Nothing more is delivered until `restart`. */
  onGap(): void;
}

/** Puts the messages of an edge node in order. A cluster of brokers may swap those on different topics. */
export class Sequencer<T extends Sequenced> {
  #next: number | undefined;
  #held: Held<T>[] = [];
  #birth = { time: -Infinity, arrived: -Infinity };
  readonly #timer = new Timer(() => this.#expire());

  constructor(readonly owner: SequencerOwner<T>) {}

  /** The next expected number. There is none before a birth, and after a gap. */
  get next(): number | undefined {
    return this.#next;
  }

  /**
   * Restarts the sequence at a node's birth. Held messages that are newer than the birth have overtaken
   * it, and are kept.
   */
  restart({ seq = 0, time = Infinity }: Sequenced): void {
    this.#next = (seq + 1) % SEQ_COUNT;
    this.#birth = { time, arrived: now() };
    // A clock may count whole seconds, so data with the birth's own time may still be from before it.
    const isYounger = ({ time: own = -Infinity, isBirth }: T) =>
      own > time || (isBirth && own === time);
    this.#held = this.#held
      .filter(({ message }) => isYounger(message) && this.#isAhead(message))
      .map((held) => ({ ...held, isAhead: true }));
    this.#release();
  }

  add(message: T): void {
    if (this.#isFromBeforeBirth(message)) return;
    const isAhead = this.#isAhead(message);
    this.#held.push({ message, isAhead, until: now() + REORDER_TIME });
    if (this.#held.length > WINDOW) this.#expire();
    else this.#release();
  }

  stop(): void {
    this.#next = undefined;
    this.#held = [];
    this.#timer.stop();
  }

  #isAhead({ seq }: Sequenced): boolean {
    if (seq === undefined || this.#next === undefined) return false;
    return (seq - this.#next + SEQ_COUNT) % SEQ_COUNT < WINDOW;
  }

  /** A message from before the birth is dropped, since the birth has newer values. */
  #isFromBeforeBirth({ seq, time }: Sequenced): boolean {
    const birth = this.#birth;
    if (seq === this.#next || now() - birth.arrived >= REORDER_TIME) return false;
    return time !== undefined && time < birth.time && birth.time < Infinity;
  }

  #release(): void {
    for (;;) {
      const due = this.#held.findIndex((held) => held.isAhead && held.message.seq === this.#next);
      if (due < 0) break;
      const { message } = this.#held.splice(due, 1)[0]!;
      this.#next = (this.#next! + 1) % SEQ_COUNT;
      // Another held message with this number is a duplicate. It must not be delivered when the numbers have
      // wrapped.
      this.#held = this.#held.map((held) =>
        held.message.seq === message.seq ? { ...held, isAhead: false } : held,
      );
      this.owner.deliver(message);
    }
    this.#timer.start(this.#held[0]?.until ?? Infinity);
  }

  #expire(): void {
    const wasInStep = this.#next !== undefined;
    this.stop();
    if (wasInStep) this.owner.onGap();
  }
}
