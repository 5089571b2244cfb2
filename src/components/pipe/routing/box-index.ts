import type { Box } from '../../../nodes/box.js';

const CELL_SIZE = 192;
/** An entry that covers more cells than this is kept in a list that every query reads. */
const MAX_CELLS = 256;

/** Whether two boxes overlap or touch. Unlike `intersects`, this also finds a line on an edge. */
export const touches = (a: Box, b: Box): boolean =>
  a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;

/** Finds the entries near an area, for boxes of any size and position. An entry's box must not change. */
export class BoxIndex<T extends { readonly box: Box }> {
  readonly #all = new Set<T>();
  readonly #large = new Set<T>();
  readonly #cells = new Map<number, T[]>();

  add(entry: T): void {
    this.#all.add(entry);
    const keys = cellsOf(entry.box, MAX_CELLS);
    if (!keys) this.#large.add(entry);
    for (const key of keys ?? []) {
      const cell = this.#cells.get(key);
      if (cell) cell.push(entry);
      else this.#cells.set(key, [entry]);
    }
  }

  delete(entry: T | undefined): void {
    if (!entry || !this.#all.delete(entry) || this.#large.delete(entry)) return;
    for (const key of cellsOf(entry.box, MAX_CELLS)!) {
      const cell = this.#cells.get(key)!;
      cell.splice(cell.indexOf(entry), 1);
      if (!cell.length) this.#cells.delete(key);
    }
  }

  /** The entries that touch an area. Their order depends on earlier changes, so no result may depend on it. */
  within(area: Box): T[] {
    if (!this.#all.size) return [];
    const keys = cellsOf(area, Math.min(this.#all.size, 16 * MAX_CELLS));
    const found: T[] = [];
    for (const entry of keys ? this.#large : this.#all)
      if (touches(entry.box, area)) found.push(entry);
    for (const key of keys ?? []) {
      const cell = this.#cells.get(key);
      for (let i = 0; cell && i < cell.length; i++) {
        const { box } = cell[i]!;
        if (!touches(box, area)) continue;
        // An entry is in several cells. It counts in the one that has the first corner of the overlap.
        const column = cellOf(Math.max(box.left, area.left));
        if (key === keyOf(column, cellOf(Math.max(box.top, area.top)))) found.push(cell[i]!);
      }
    }
    return found;
  }
}

const cellOf = (position: number) => Math.floor(position / CELL_SIZE);

/** Distant cells may share a key, which costs only a few more tests. */
const keyOf = (column: number, row: number) => ((row & 0x7fff) << 15) | (column & 0x7fff);

/** The keys of the cells that a box touches, or undefined if there are more than `limit`. */
function cellsOf({ left, top, right, bottom }: Box, limit: number): number[] | undefined {
  const firstColumn = cellOf(left);
  const firstRow = cellOf(top);
  const columns = cellOf(right) - firstColumn + 1;
  const rows = cellOf(bottom) - firstRow + 1;
  if (!(columns * rows <= limit)) return undefined;
  const keys: number[] = [];
  for (let row = 0; row < rows; row++)
    for (let column = 0; column < columns; column++)
      keys.push(keyOf(firstColumn + column, firstRow + row));
  return keys;
}
