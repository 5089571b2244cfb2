import { type Box, intersects, isEmpty } from '../../nodes/box.js';

/** Cells are 2 to the power of this many pixels wide. */
const CELL_BITS = 7;

/**
 * A spatial index, which finds the entries in an area without testing every entry. Boxes must be in
 * whole pixels, and not negative.
 */
export class Grid<T extends { readonly box: Box }> {
  readonly #cells = new Map<number, Set<T>>();

  add(entry: T): void {
    for (const key of cellsOf(entry.box)) {
      const cell = this.#cells.get(key);
      if (cell) cell.add(entry);
      else this.#cells.set(key, new Set([entry]));
    }
  }

  /** Updates the index for an entry whose box used to be `from`. */
  move(entry: T, from: Box): void {
    const to = entry.box;
    const moved =
      (from.left ^ to.left) |
      (from.top ^ to.top) |
      (from.right ^ to.right) |
      (from.bottom ^ to.bottom);
    if (moved >> CELL_BITS === 0 && isEmpty(from) === isEmpty(to)) return;
    for (const key of cellsOf(from)) this.#cells.get(key)?.delete(entry);
    this.add(entry);
  }

  within(area: Box): T[] {
    const found: T[] = [];
    for (let row = area.top >> CELL_BITS; row <= area.bottom >> CELL_BITS; row++) {
      for (let column = area.left >> CELL_BITS; column <= area.right >> CELL_BITS; column++) {
        for (const entry of this.#cells.get(keyOf(row, column)) ?? []) {
          const { box } = entry;
          // An entry may be in several cells. It is collected only in the first cell that it shares with
          // the area.
          const isFirst =
            Math.max(box.top, area.top) >> CELL_BITS === row &&
            Math.max(box.left, area.left) >> CELL_BITS === column;
          if (isFirst && intersects(box, area)) found.push(entry);
        }
      }
    }
    return found;
  }
}

const keyOf = (row: number, column: number) => row * 1024 + column;

function cellsOf(area: Box): number[] {
  const keys: number[] = [];
  if (isEmpty(area)) return keys;
  for (let row = area.top >> CELL_BITS; row <= area.bottom >> CELL_BITS; row++) {
    for (let column = area.left >> CELL_BITS; column <= area.right >> CELL_BITS; column++) {
      keys.push(keyOf(row, column));
    }
  }
  return keys;
}
