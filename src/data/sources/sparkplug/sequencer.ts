import { now, Timer } from '../../../core/clock.js';

/** How long a message waits for those that should have come before it. */
const REORDER_TIME = 2000;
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

interface Queued<T> {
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
  #queue: Queued<T>[] = [];
  #birth = { time: -Infinity, arrived: -Infinity };
  readonly #timer = new Timer(() => this.#expire());

  constructor(readonly owner: SequencerOwner<T>) {}

  /** The next expected number. There is none before a birth, and after a gap. */
  get next(): number | undefined {
    return this.#next;
  }

  /**
   * Restarts the sequence at a node's birth. Queued messages that are newer than the birth have overtaken it,
   * and are kept.
   */
  restart({ seq = 0, time = Infinity }: Sequenced): void {
    this.#next = (seq + 1) % SEQ_COUNT;
    this.#birth = { time, arrived: now() };
    // A clock may count whole seconds, so data with the birth's own time may still be from before it.
    const isNewerThanBirth = ({ time: messageTime = -Infinity, isBirth }: T) =>
      messageTime > time || (isBirth && messageTime === time);
    this.#queue = this.#queue
      .filter(({ message }) => isNewerThanBirth(message) && this.#isAhead(message))
      .map((queued) => ({ ...queued, isAhead: true }));
    this.#deliverInOrder();
  }

  add(message: T): void {
    if (this.#next !== undefined && message.seq === this.#next && !this.#queue.length) {
      // Nearly every message is in order, and needs no queue and no timer.
      this.#next = (this.#next + 1) % SEQ_COUNT;
      return this.owner.deliver(message);
    }
    if (this.#isFromBeforeBirth(message)) return;
    const isAhead = this.#isAhead(message);
    this.#queue.push({ message, isAhead, until: now() + REORDER_TIME });
    if (this.#queue.length > WINDOW) this.#expire();
    else this.#deliverInOrder();
  }

  stop(): void {
    this.#next = undefined;
    this.#queue = [];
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

  #deliverInOrder(): void {
    for (;;) {
      const index = this.#queue.findIndex(
        (queued) => queued.isAhead && queued.message.seq === this.#next,
      );
      if (index < 0) break;
      const { message } = this.#queue.splice(index, 1)[0]!;
      this.#next = (this.#next! + 1) % SEQ_COUNT;
      // Another queued message with this number is a duplicate. It must not be delivered when the numbers have
      // wrapped.
      this.#queue = this.#queue.map((queued) =>
        queued.message.seq === message.seq ? { ...queued, isAhead: false } : queued,
      );
      this.owner.deliver(message);
    }
    this.#timer.start(this.#queue[0]?.until ?? Infinity);
  }

  #expire(): void {
    const wasSynchronized = this.#next !== undefined;
    this.stop();
    if (wasSynchronized) this.owner.onGap();
  }
}
