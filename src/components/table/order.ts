import type { Value } from '../../core/reading.js';
import type { Cells } from './cells.js';
import type { ColumnProps } from './column-element.js';
import { collator, type Row } from './rows.js';
import { type SearchTexts, simplified } from './search-texts.js';

export interface Selection {
  readonly filter: string;
  readonly abnormal: boolean;
  readonly sortColumn: ColumnProps | undefined;
  readonly reverse: boolean;
}

/** Numbers and booleans come before text. */
function compare(a: Value, b: Value): number {
  if (typeof a === 'string') return typeof b === 'string' ? collator.compare(a, b) : 1;
  return typeof b === 'string' ? -1 : +a - +b;
}

/** The rows that pass the filters, in the chosen order. Equal rows keep the table's own order. */
export function selectRows(cells: Cells, texts: SearchTexts, selection: Selection): readonly Row[] {
  const { filter, abnormal, sortColumn, reverse } = selection;
  const words = simplified(filter).split(/\s+/).filter(Boolean);
  let { rows } = cells.source;
  if (words.length) {
    texts.update(cells);
    rows = rows.filter((row) => words.every((word) => texts.textOf(row).includes(word)));
  } else {
    // The tags are no longer followed for the search.
    texts.invalidate();
  }
  if (abnormal) rows = rows.filter((row) => cells.severityOf(row));
  if (!sortColumn) return reverse ? rows.toReversed() : rows;
  const direction = reverse ? -1 : 1;
  return rows
    .map((row) => ({ row, key: cells.at(row, sortColumn).sortKey }))
    .sort(({ key: a }, { key: b }) => {
      if (a === b) return 0;
      return a === null || b === null ? (a === null ? 1 : -1) : direction * compare(a, b);
    })
    .map(({ row }) => row);
}
