import type { Target } from './tag-watch.js';

/** Equal for a control and for the one that its view, or a framework, makes in its place. */
export interface Seat extends Target {
  /** A faceplate may point one tag at several. */
  readonly device: string | undefined;
  /** What tells it from other controls of that tag. */
  readonly control: string;
}

const keyOf = ({ tag, device, control }: Seat): string => JSON.stringify([tag, device, control]);

/** Keeps what a control was in doubt about when it left its seat, so that the next one there shows that. */
export class Handover<T extends { dispose(): void }> {
  readonly #left = new WeakMap<Target['store'], Map<string, { seat: Seat; doubt: T }>>();

  leave(seat: Seat, doubt: T): void {
    this.take(seat)?.dispose();
    const left = this.#left.get(seat.store) ?? new Map<string, { seat: Seat; doubt: T }>();
    this.#left.set(seat.store, left.set(keyOf(seat), { seat, doubt }));
  }

  take(seat: Seat): T | undefined {
    const left = this.#left.get(seat.store);
    if (!left?.size) return undefined;
    const key = keyOf(seat);
    const entry = left.get(key);
    left.delete(key);
    return entry?.doubt;
  }

  /** Notes what any control has left for that tag and device so far. Returns the means to drop it. */
  earlier({ store, tag, device }: Seat): () => void {
    const left = this.#left.get(store);
    const noted = [...(left ?? [])].filter(
      ([, { seat }]) => seat.tag === tag && seat.device === device,
    );
    return () => {
      for (const [key, entry] of noted)
        if (left?.get(key) === entry) this.take(entry.seat)?.dispose();
    };
  }
}
