import type { Cells } from './cells.js';
import type { Row } from './rows.js';

/** Case and accents do not matter to the filter. */
export const simplified = (text: string): string =>
  /^[ -~]*$/.test(text)
    ? text.toLowerCase()
    : text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

interface Entry {
  readonly text: string;
  /** The tags on which the text depends. */
  readonly tags: readonly string[];
}

/** The text that the filter searches in each row. A row's text is kept until one of its tags changes. */
export class SearchTexts {
  readonly #entries = new Map<Row, Entry>();
  readonly #changedTags = new Set<string>();

  /** Forgets the texts that depend on a tag, or with no tag, all texts. */
  invalidate(tag?: string): void {
    if (tag === undefined) this.#entries.clear();
    else this.#changedTags.add(tag);
  }

  /** Brings the texts up to date. Each row's tags are read, so that the reader goes on following them. */
  update(cells: Cells): void {
    const changedTags = new Set(this.#changedTags);
    this.#changedTags.clear();
    for (const row of cells.source.rows) {
      const entry = this.#entries.get(row);
      if (entry && !entry.tags.some((tag) => changedTags.has(tag))) {
        for (const tag of entry.tags) cells.tags.read(tag);
      } else {
        this.#entries.set(row, entryOf(row, cells));
      }
    }
  }

  textOf(row: Row): string {
    return this.#entries.get(row)!.text;
  }
}

function entryOf(row: Row, cells: Cells): Entry {
  const { source } = cells;
  const tags = source.kind === 'tags' ? [row.prefix] : [];
  let text = '';
  for (const column of source.columns) {
    const tag = source.tagOf(row, column);
    if (tag && tag !== row.prefix) tags.push(tag);
    text += `${cells.at(row, column).searchText}\n`;
  }
  return { text: simplified(text), tags };
}
