import { now, Timer } from '../../core/clock.js';
import { REACTION_TIME } from '../../core/operator-input.js';

/** A finger is taken to be near for this long after it has touched. */
const FINGER_STAYS = 3000;

/** Keeps things in their places while a pointer is on them, so that a press hits what was aimed at. */
export class Steady<T> {
  /** How many have been put at the end, in place of where they belong. */
  waiting = 0;
  #shown: readonly T[] = [];
  #hovering = false;
  #touchedAt: number | undefined;
  #movedAt = new Map<T, number>();
  readonly #finger = new Timer(() => this.onRelease());

  constructor(readonly onRelease: () => void) {}

  get holding(): boolean {
    return this.#hovering || this.#finger.running;
  }

  /** Takes pointer events, as a listener for `pointerenter`, `pointerleave` and `pointerdown`. */
  handleEvent({ type, pointerType }: PointerEvent): void {
    if (type === 'pointerdown') this.#touchedAt = pointerType === 'touch' ? now() : undefined;
    if (pointerType === 'touch') this.#finger.start(now() + FINGER_STAYS);
    this.#hovering = type !== 'pointerleave';
    if (!this.holding) this.onRelease();
  }

  /** The order to show: the wanted one or, while it holds, the last with newcomers at its end. */
  arrange(wanted: readonly T[]): readonly T[] {
    const before = this.#shown;
    if (this.holding) {
      const known = new Set(before);
      const newcomers = wanted.filter((item) => !known.has(item));
      if (before.length) this.waiting += newcomers.length;
      return (this.#shown = before.concat(newcomers));
    }
    const recent = [...this.#movedAt].filter(([, time]) => now() - time < REACTION_TIME);
    this.#movedAt = new Map(recent);
    for (const [i, item] of wanted.entries())
      if (i < before.length && before[i] !== item) this.#movedAt.set(item, now());
    this.waiting = 0;
    return (this.#shown = wanted);
  }

  /** Lets go of the order once, because the operator has asked for another. */
  reset(): void {
    this.#shown = [];
    this.waiting = 0;
  }

  /** True if a finger, which gives no warning, came down on something that had only just moved there. */
  slipped(item: T, click: MouseEvent): boolean {
    const movedAt = this.#movedAt.get(item) ?? -Infinity;
    // Just after a change, the browser may give a tap's click and none of its pointer events.
    const touchedAt =
      this.#touchedAt ?? ((click as PointerEvent).pointerType === 'touch' ? now() : Infinity);
    return click.detail > 0 && touchedAt < movedAt + REACTION_TIME;
  }

  dispose(): void {
    this.#finger.stop();
  }
}
