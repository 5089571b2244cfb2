import type { Target } from './tag-watch.js';

/** Equal for a control and for the one that its view, or a framework, makes in its place. */
export interface Seat extends Target {
  /** A faceplate may point one tag at several. */
  readonly device: string | undefined;
  /** What tells it from other controls of that tag. */
  readonly control: string;
  /** Its name and its tag, for the operator. */
  readonly subject: string;
}

const keyOf = ({ tag, device, control }: Seat): string => JSON.stringify([tag, device, control]);

/** Keeps what a control was in doubt about when it left its seat, so that the next one there shows that. */
export class Handover<T extends { dispose(): void }> {
  readonly #left = new WeakMap<Target['store'], Map<string, T>>();

  leave(seat: Seat, doubt: T): void {
    this.take(seat)?.dispose();
    const left = this.#left.get(seat.store) ?? new Map<string, T>();
    this.#left.set(seat.store, left.set(keyOf(seat), doubt));
  }

  take(seat: Seat): T | undefined {
    const left = this.#left.get(seat.store);
    if (!left?.size) return undefined;
    const key = keyOf(seat);
    const doubt = left.get(key);
    left.delete(key);
    return doubt;
  }
}
