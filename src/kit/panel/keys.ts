/** A `keydown` listener that keeps a held Enter from clicking a `<button>` again and again. */
export function ignoreRepeat(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault();
}

export interface Moves {
  /** How many items Page Up and Page Down go by. */
  readonly page?: number;
  /** Whether arrows go on from one end to the other. */
  readonly wraps?: boolean;
  /** Which way ArrowRight goes, if any. */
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
  return move ? Math.max(0, Math.min(length - 1, from + move)) : undefined;
}
