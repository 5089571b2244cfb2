import { Invalid } from '../../core/convert.js';
import { type Problem, quote } from '../../core/problem.js';
import { type Reading, readingOf } from '../../core/reading.js';
import { didYouMean } from '../../core/suggest.js';
import type { TagReader } from '../../kit/panel/tag-reader.js';
import type { ColumnProps } from './column-element.js';
import { groupsMatching, tagsMatching } from './patterns.js';
import { type DataRecord, fieldOf, toRecords } from './records.js';

const MAX_ROWS = 100_000;
const MAX_DEFAULT_COLUMNS = 50;

export const collator = new Intl.Collator(undefined, { numeric: true });

/** One row. For as long as the object exists, each of its cells shows and commands the same tag. */
export interface Row {
  /** The name of the row's tag, or the prefix of its group. */
  readonly prefix: string;
  record: DataRecord | undefined;
  /** True once the row is no longer in the data. It is still shown while the order is locked. */
  isRemoved: boolean;
}

export interface RowSettings {
  readonly tags?: string | undefined;
  readonly groups?: string | undefined;
  readonly tag?: string | undefined;
  readonly records?: unknown;
  readonly listField?: string | undefined;
}

const TAG_COLUMNS: readonly ColumnProps[] = [
  { field: 'name' },
  { field: 'value' },
  { field: 'status' },
];

/** Finds the rows of a table among the tags, or in its records. */
export class RowSource {
  kind: 'tags' | 'groups' | 'records' = 'records';
  rows: readonly Row[] = [];
  columns: readonly ColumnProps[] = [];
  /** Whether the list of rows can be trusted. */
  reading: Reading = readingOf(true);
  /** A mistake that leaves the table with no rows. */
  problem: Problem | undefined;
  #rowsByKey = new Map<string, Row>();
  #parsed: { text: unknown; listField: unknown; records: DataRecord[] | Invalid } | undefined;

  /** @param declared The columns in the markup. With none, the columns come from the data. */
  update(settings: RowSettings, declared: readonly ColumnProps[], tags: TagReader): void {
    const former = this.#rowsByKey;
    const formerKind = this.kind;
    this.kind = (['tags', 'groups'] as const).find((name) => settings[name]) ?? 'records';
    this.problem = undefined;
    this.reading = readingOf(true);
    this.columns = declared;
    const found =
      this.kind === 'records' ? this.#findRecords(settings, tags) : this.#findTags(settings, tags);
    for (const row of former.values()) row.isRemoved = true;
    this.#rowsByKey = new Map();
    this.rows = (this.problem ? [] : found).map(({ key, prefix = '', record }) => {
      const known = formerKind === this.kind ? former.get(key) : undefined;
      const row = Object.assign(known ?? { prefix }, { record, isRemoved: false });
      this.#rowsByKey.set(key, row);
      return row;
    });
  }

  /** The name of the tag in a cell, if the column shows a tag. */
  tagOf(row: Row, column: ColumnProps, suffix = column.suffix ?? ''): string | undefined {
    if (column.field && (row.record || column.field !== 'value')) return undefined;
    if (!row.record) return joinName(row.prefix, suffix);
    const prefix = column.tagField && fieldOf(row.record, column.tagField);
    const isName = (typeof prefix === 'string' && prefix) || typeof prefix === 'number';
    return isName ? joinName(`${prefix as string}`, suffix) : undefined;
  }

  #findTags({ tags, groups }: RowSettings, reader: TagReader): FoundRow[] {
    const names = reader.names();
    const prefixes = tags ? tagsMatching(tags, names) : groupsMatching(groups!, names);
    if (this.#isTooLong(prefixes)) return [];
    // A misspelt prefix must not pass for an area with nothing abnormal.
    if (!prefixes.length) this.reading = readingOf(null);
    this.columns = this.columns.map((each) => ({ ...each, field: each.field?.toLowerCase() }));
    if (!this.columns.length && tags) this.columns = TAG_COLUMNS;
    if (!this.columns.length) {
      const suffixes = suffixesOf(new Set(prefixes), names).map((suffix) => ({ suffix }));
      this.#setDefaultColumns([{ field: 'name' }, ...suffixes]);
    }
    return prefixes.sort(collator.compare).map((prefix) => ({ key: prefix, prefix }));
  }

  #findRecords({ tag, records: given, listField }: RowSettings, tags: TagReader): FoundRow[] {
    this.reading = tag ? tags.read(tag) : readingOf((given ?? '') === '' ? null : true);
    const data = tag ? this.reading.value : given;
    if (this.reading.value === null || data === '') return [];
    const records = this.#parse(data, listField);
    if (records instanceof Invalid) {
      this.problem = {
        code: 'bad-value',
        message: `${tag ? 'tag' : 'records'}: ${records.reason}`,
      };
      return [];
    }
    if (this.#isTooLong(records)) return [];
    if (this.columns.length) this.#checkColumns(records);
    else this.#setDefaultColumns(fieldsOf(records).map((field) => ({ field })));
    // A record is known by the tags that it names, so a new list never points a row at another tag.
    const tagFields = this.columns.flatMap(({ tagField }) => tagField ?? []);
    const counts = new Map<string, number>();
    return records.map((record) => {
      const names = tagFields.map((field) => quoteName(fieldOf(record, field))).join();
      const count = counts.get(names) ?? 0;
      counts.set(names, count + 1);
      return { key: `${count} ${names}`, record };
    });
  }

  /** A tag's text is parsed only once, however often its quality or its age changes. */
  #parse(data: unknown, listField: string | undefined): DataRecord[] | Invalid {
    if (typeof data !== 'string') return toRecords(data, listField);
    if (this.#parsed?.text !== data || this.#parsed.listField !== listField)
      this.#parsed = { text: data, listField, records: toRecords(data, listField) };
    return this.#parsed.records;
  }

  #checkColumns(records: readonly DataRecord[]): void {
    for (const { field, tagField, suffix } of this.columns) {
      const name = field ?? tagField;
      if (!name) {
        const message = `the column with the suffix ${quote(suffix)} needs tag-field.`;
        this.problem = { code: 'missing-attribute', message };
      } else if (!records.some((record) => fieldOf(record, name) !== undefined)) {
        // A field may be optional, so only a likely misspelling is a mistake.
        const unused = fieldsOf(records).filter((each) => !this.#isShown(each));
        const hint = didYouMean(name, unused);
        const message = `no record has the field ${quote(name)}.${hint}`;
        if (hint) this.problem = { code: 'bad-value', message };
      }
    }
  }

  #isShown(name: string): boolean {
    return this.columns.some(({ field, tagField }) => name === (field ?? tagField));
  }

  #isTooLong({ length }: readonly unknown[]): boolean {
    const message = `there are more than ${MAX_ROWS} rows. Give the table fewer.`;
    if (length > MAX_ROWS) this.problem = { code: 'limit', message };
    return length > MAX_ROWS;
  }

  #setDefaultColumns(columns: readonly ColumnProps[]): void {
    const message = `the data has more than ${MAX_DEFAULT_COLUMNS} columns. Choose some with <cgi-column>.`;
    if (columns.length > MAX_DEFAULT_COLUMNS) this.problem = { code: 'limit', message };
    else this.columns = columns;
  }
}

interface FoundRow {
  readonly key: string;
  readonly prefix?: string;
  readonly record?: DataRecord;
}

const quoteName = (name: unknown): string =>
  typeof name === 'string' || typeof name === 'number' ? JSON.stringify(`${name}`) : '';

/** Authors write the slash between a prefix and a suffix on either side, or on both. */
const joinName = (prefix: string, suffix: string): string =>
  prefix + (prefix.endsWith('/') ? suffix.replace(/^\//, '') : suffix);

const fieldsOf = (records: readonly DataRecord[]): string[] => {
  const fields = new Set<string>();
  for (const record of records) for (const field of Object.keys(record)) fields.add(field);
  return [...fields];
};

/** What follows any of the prefixes in the names, in the order of the names. */
function suffixesOf(prefixes: ReadonlySet<string>, names: readonly string[]): string[] {
  const lengths = new Set([...prefixes].map(({ length }) => length));
  const suffixes = new Set<string>();
  for (const name of names) {
    for (const length of lengths)
      if (length < name.length && prefixes.has(name.slice(0, length)))
        suffixes.add(name.slice(length));
  }
  return [...suffixes];
}
