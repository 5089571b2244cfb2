import { clamp } from '../geometry.js';

/** A `keydown` listener that keeps a held Enter from clicking a `<button>` again and again. */
export function ignoreRepeat(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault();
}

export interface Moves {
  /** The number of items by which Page Up and Page Down move. */
  readonly page?: number;
  /** Whether the arrow keys wrap around from one end to the other. */
  readonly wraps?: boolean;
  /** 1 if ArrowRight moves to the next item, and -1 if it moves to the previous item. By default, it does nothing. */
  readonly sideways?: number;
}

/** The index to which a key moves the focus in a row or column of items, if the key moves it. */
export function indexAfterKey(
  key: string,
  from: number,
  length: number,
  { page = 10, wraps = false, sideways = 0 }: Moves = {},
): number | undefined {
  const step = { ArrowDown: 1, ArrowUp: -1, ArrowRight: sideways, ArrowLeft: -sideways }[key];
  if (step && wraps) return (from + step + length) % length;
  const move = step ?? { Home: -length, End: length, PageDown: page, PageUp: -page }[key];
  return move ? clamp(from + move, 0, Math.max(0, length - 1)) : undefined;
}
