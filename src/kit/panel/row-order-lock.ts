import type { ReactiveController, ReactiveElement } from 'lit';
import { now, Timer } from '../../core/clock.js';
import { REACTION_TIME } from '../../core/operator-input.js';

/** A finger does not hover, so the order stays locked for this many milliseconds after a touch. */
const LOCK_AFTER_TOUCH = 3000;

/** Keeps the rows of a host in their places under a pointer, so that a click hits the row that was aimed at. */
export class RowOrderLock<Row> implements ReactiveController {
  /** How many new rows have been put at the end instead of in their sorted places. */
  unsortedCount = 0;
  readonly #onUnlock: () => void;
  readonly #touchTimer = new Timer(() => this.#onUnlock());
  #shown: readonly Row[] = [];
  #movedAt = new Map<Row, number>();
  #isHovered = false;
  #touchedAt: number | undefined;
  #mustSort = false;
  readonly #isHeld: () => boolean;

  /**
   * @param onUnlock Called when the rows may be sorted again. By default, the host renders.
   * @param isHeld Returns true while the host has a further reason to lock the order, such as an open edit.
   */
  constructor(host: ReactiveElement, onUnlock = () => host.requestUpdate(), isHeld = () => false) {
    this.#isHeld = isHeld;
    this.#onUnlock = onUnlock;
    host.addController(this);
    for (const type of ['pointerenter', 'pointerleave', 'pointerdown'] as const) {
      host.addEventListener(type, (event) => this.#onPointer(event), type === 'pointerdown');
    }
  }

  hostDisconnected(): void {
    this.#touchTimer.stop();
    this.#isHovered = false;
  }

  /** Returns the order to show. While the order is locked, the rows keep their places and new rows go to the end. */
  arrange(sorted: readonly Row[]): readonly Row[] {
    const previous = this.#shown;
    const isLocked = this.isLocked && !this.#mustSort;
    this.#mustSort = false;
    if (isLocked) {
      const previousRows = new Set(previous);
      const added = sorted.filter((row) => !previousRows.has(row));
      if (previous.length) this.unsortedCount += added.length;
      this.#shown = previous.concat(added);
      return this.#shown;
    }
    const recentMoves = [...this.#movedAt].filter(([, time]) => now() - time < REACTION_TIME);
    this.#movedAt = new Map(recentMoves);
    const time = now();
    for (const [index, row] of sorted.entries()) {
      if (index < previous.length && previous[index] !== row) this.#movedAt.set(row, time);
    }
    this.unsortedCount = 0;
    this.#shown = sorted;
    return sorted;
  }

  /** Lets the next `arrange` sort the rows, as when the operator has asked for another order. */
  reset(): void {
    this.#shown = [];
    this.unsortedCount = 0;
  }

  /** Like `reset`, but `movedUnderFinger` then knows which rows have moved. */
  sortNext(): void {
    this.#mustSort = true;
  }

  /** True if a finger came down on a row that had only just moved there. Pass the `click` or the `pointerdown`. */
  movedUnderFinger(row: Row, click: MouseEvent): boolean {
    const movedAt = this.#movedAt.get(row) ?? -Infinity;
    // Just after a change, the browser may fire a tap's click and none of its pointer events.
    const isTap = (click as PointerEvent).pointerType === 'touch';
    const touchedAt = this.#touchedAt ?? (isTap ? now() : Infinity);
    const isByPointer = click.detail > 0 || click.type === 'pointerdown';
    return isByPointer && touchedAt < movedAt + REACTION_TIME;
  }

  /** Whether the rows must keep their places now. */
  get isLocked(): boolean {
    return this.#isHovered || this.#touchTimer.running || this.#isHeld();
  }

  #onPointer({ type, pointerType }: PointerEvent): void {
    const isTouch = pointerType === 'touch';
    if (type === 'pointerdown') this.#touchedAt = isTouch ? now() : undefined;
    if (isTouch) this.#touchTimer.start(now() + LOCK_AFTER_TOUCH);
    this.#isHovered = type !== 'pointerleave';
    if (!this.isLocked) this.#onUnlock();
  }
}
