// Reads a tag list into the attributes of tags and alarms. The page and the checker both use this.
import { Invalid, toNumber } from '../../core/convert.js';
import type { Problem } from '../../core/problem.js';
import type { Schema } from '../../core/property.js';
import { attributeText, isBlank, type NumberStyle, numberStyleOf, numberText } from './cells.js';
import { type Column, Columns } from './columns.js';
import { type CsvRecord, readRecords, roughCells } from './records.js';

export interface ListOptions {
  readonly columns?: string | undefined;
  readonly decimalMark?: 'comma' | 'point' | undefined;
}

/** A tag or an alarm that a row declares. */
export interface Declaration {
  readonly attributes: Map<string, string>;
  /** The mistakes that the attributes no longer show, by attribute or other topic. */
  readonly faults: Map<string, Problem>;
}

export interface ListRow {
  readonly line: number;
  readonly tag: Declaration | undefined;
  readonly alarm: Declaration | undefined;
}

export interface TagListContent {
  readonly rows: readonly ListRow[];
  /** The mistakes that belong to no tag or alarm. */
  readonly problems: readonly (Problem & { readonly line: number })[];
}

const MAX_ROWS = 50_000;
/** The header must be among this many lines at the top. */
const HEADER_LINES = 50;
const SEPARATORS = [',', ';', '\t', '|'];
const COMMENT = /^(#(\s|$)|\/\/|```)/;
const MARKS = { comma: ',', point: '.' } as const;

/** Throws if the list as a whole cannot be used. `schema` has the properties of a tag in the list's source. */
export function readTagList(text: string, schema: Schema, options: ListOptions): TagListContent {
  const lines = text.replace(/^\ufeff/, '').split(/\r\n?|\n/);
  if (lines.length > MAX_ROWS + HEADER_LINES)
    throw new Error(`the list has more than ${MAX_ROWS} rows. Split it into several lists`);
  const meanings = new Columns(schema, options.columns);
  const { index, separator } = findHeader(lines, meanings);
  const [header, ...below] = readRecords(lines, index, separator);
  const records = below.filter(
    ({ cells }) => !cells.every((cell) => isBlank(cell)) && !COMMENT.test(cells[0]!),
  );
  const problems: (Problem & { line: number })[] = [];
  const columns = meanings.read(header!.cells, (message) =>
    problems.push({ line: header!.line, code: 'unknown-attribute', message }),
  );
  const mark = options.decimalMark && MARKS[options.decimalMark];
  const style = mark ? { mark, hasGroups: true } : numberStyleOf(records, columns, separator);
  // An unquoted decimal comma moves the cells after it, of which the last may be empty.
  const mayEndInSeparators =
    separator !== ',' || records.every(({ cells }) => cells.length > columns.length);
  const rows: ListRow[] = [];
  for (const record of records) {
    const row = readRow(record, columns, style);
    const isTotal = record === records.at(-1) && isTotalRow(row, rows);
    const message = isTotal
      ? 'the row holds the totals of the columns, and is left out. Remove the row.'
      : namelessMistake(row);
    if (message) problems.push({ line: row.line, code: 'missing-attribute', message });
    else rows.push(row);
    const misshapen = shapeMistake(record, columns.length, mayEndInSeparators);
    if (misshapen) spoil(row, misshapen);
  }
  if (!rows.length) throw new Error('the list has no rows below its header');
  return { rows, problems };
}

/** The header is the line that has the most known titles, with the separator that gives them. */
function findHeader(lines: readonly string[], meanings: Columns) {
  let best = { index: 0, separator: ',', score: 0 };
  for (const [index, line] of lines.slice(0, HEADER_LINES).entries()) {
    for (const separator of SEPARATORS) {
      const score = meanings.score(roughCells(line.slice(0, 10_000), separator));
      if (score > best.score) best = { index, separator, score };
    }
  }
  if (best.score) return best;
  throw new Error(
    'no header with a column "name" was found. Add a header, or map a title, as in columns="Symbol: name"',
  );
}

function readRow(
  { line, cells }: CsvRecord,
  columns: readonly (Column | undefined)[],
  style: NumberStyle,
): ListRow {
  const row: { tag?: Declaration; alarm?: Declaration } = {};
  for (const [index, column] of columns.entries()) {
    const cell = cells[index]?.trim() ?? '';
    if (!column || isBlank(cell, column)) continue;
    const declaration = row[column.of] ?? { attributes: new Map(), faults: new Map() };
    const text = attributeText(cell, column, style);
    // A column of "no" must not give every tag an alarm.
    if (column.meta.type === 'boolean' && text === 'false') continue;
    row[column.of] = declaration;
    setAttribute(declaration, column.attribute, text);
  }
  if (row.tag) reconcileWithType(row.tag, style);
  return { line, tag: row.tag, alarm: row.alarm };
}

function setAttribute(declaration: Declaration, attribute: string, text: string | Invalid): void {
  if (typeof text === 'string') return void declaration.attributes.set(attribute, text);
  declaration.attributes.delete(attribute);
  declaration.faults.set(attribute, { code: 'bad-value', message: `${attribute}: ${text.reason}` });
}

function reconcileWithType(tag: Declaration, style: NumberStyle): void {
  const { attributes } = tag;
  const [type, value] = [attributes.get('type')?.toLowerCase(), attributes.get('value')];
  // A PLC knows a tag with states as an integer or a bit.
  if (attributes.has('states')) attributes.delete('type');
  else if (type !== 'string' && value && /^[\d\s.,'+-]+$/.test(value))
    setAttribute(tag, 'value', numberText(value, style));
}

function namelessMistake({ tag, alarm }: ListRow): string | undefined {
  const isNamed = tag
    ? tag.attributes.has('name')
    : ['tag', 'active-tag'].some((name) => alarm?.attributes.has(name));
  return isNamed
    ? undefined
    : 'the row has no name, and is left out. Add a name, or remove the row.';
}

/** A spreadsheet's last row may be "Total", with the sum of a column. */
function isTotalRow({ tag }: ListRow, above: readonly ListRow[]): boolean {
  if (!tag || !/^(Total|Sum)s?:?$|^TOTAL/.test(tag.attributes.get('name') ?? '')) return false;
  const numberIn = (declaration: Declaration | undefined, attribute: string) =>
    Number(toNumber(declaration?.attributes.get(attribute))) || 0;
  const [, ...attributes] = new Set(['name', ...tag.attributes.keys()]);
  const isSum = (attribute: string) => {
    const sum = above.reduce((total, row) => total + numberIn(row.tag, attribute), 0);
    const given = toNumber(tag.attributes.get(attribute));
    return typeof given === 'number' && Math.abs(sum - given) < 0.01;
  };
  return attributes.length > 0 && attributes.every(isSum);
}

function shapeMistake(
  { cells, isBroken }: CsvRecord,
  width: number,
  mayEndInSeparators: boolean,
): string | undefined {
  if (isBroken)
    return 'a quote is not closed, or has text after it. Write a quote inside quotes as "".';
  const extra = cells.slice(width);
  if (!extra.length || (mayEndInSeparators && !extra.some(Boolean))) return undefined;
  return `the row has ${cells.length} cells, and the header has ${width}. Put quotes around a cell that holds the separator.`;
}

/** Cells may be in the wrong columns. Only enough is kept for the tag to show as bad, and its alarms as not checked. */
function spoil({ tag, alarm }: ListRow, message: string): void {
  for (const { attributes, faults } of [tag, alarm].filter((each) => each !== undefined)) {
    faults.clear();
    for (const [attribute, text] of attributes) {
      const isLimit = /^(low|high)-/.test(attribute) && typeof toNumber(text) === 'number';
      if (!isLimit && !/^(name|tag|active-tag|message)$/.test(attribute))
        attributes.delete(attribute);
    }
  }
  (tag ?? alarm)?.faults.set('(row)', { code: 'bad-value', message });
}
