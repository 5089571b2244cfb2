import type { ReactiveController, ReactiveElement } from 'lit';
import { now, Timer } from '../../core/clock.js';
import { REACTION_TIME } from '../../core/operator-input.js';

/** A finger does not hover, so the order stays locked for this many milliseconds after a touch. */
const LOCK_AFTER_TOUCH = 3000;

/** Keeps the rows of a host in their places while a pointer is over it, so that a click hits the row that was aimed at. */
export class RowOrderLock<Row> implements ReactiveController {
  /** How many new rows have been put at the end instead of in their sorted places. */
  unsortedCount = 0;
  readonly #onUnlock: () => void;
  readonly #touchTimer = new Timer(() => this.#onUnlock());
  #shown: readonly Row[] = [];
  #movedAt = new Map<Row, number>();
  #isHovered = false;
  #touchedAt: number | undefined;

  /** @param onUnlock Called when the rows may be sorted again. By default, the host renders. */
  constructor(host: ReactiveElement, onUnlock = () => host.requestUpdate()) {
    this.#onUnlock = onUnlock;
    host.addController(this);
    for (const type of ['pointerenter', 'pointerleave', 'pointerdown'] as const) {
      host.addEventListener(type, (event) => this.#onPointer(event));
    }
  }

  hostDisconnected(): void {
    this.#touchTimer.stop();
    this.#isHovered = false;
  }

  /** Gives the order to show. While the order is locked, that is the last order with new rows at its end. */
  arrange(sorted: readonly Row[]): readonly Row[] {
    const before = this.#shown;
    if (this.#isLocked) {
      const known = new Set(before);
      const added = sorted.filter((row) => !known.has(row));
      if (before.length) this.unsortedCount += added.length;
      this.#shown = before.concat(added);
      return this.#shown;
    }
    const recentMoves = [...this.#movedAt].filter(([, time]) => now() - time < REACTION_TIME);
    this.#movedAt = new Map(recentMoves);
    for (const [index, row] of sorted.entries()) {
      if (index < before.length && before[index] !== row) this.#movedAt.set(row, now());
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

  /** True if a finger came down on a row that had only just moved there. */
  movedUnderFinger(row: Row, click: MouseEvent): boolean {
    const movedAt = this.#movedAt.get(row) ?? -Infinity;
    // Just after a change, the browser may give a tap's click and none of its pointer events.
    const isTap = (click as PointerEvent).pointerType === 'touch';
    const touchedAt = this.#touchedAt ?? (isTap ? now() : Infinity);
    return click.detail > 0 && touchedAt < movedAt + REACTION_TIME;
  }

  get #isLocked(): boolean {
    return this.#isHovered || this.#touchTimer.running;
  }

  #onPointer({ type, pointerType }: PointerEvent): void {
    const isTouch = pointerType === 'touch';
    if (type === 'pointerdown') this.#touchedAt = isTouch ? now() : undefined;
    if (isTouch) this.#touchTimer.start(now() + LOCK_AFTER_TOUCH);
    this.#isHovered = type !== 'pointerleave';
    if (!this.#isLocked) this.#onUnlock();
  }
}
