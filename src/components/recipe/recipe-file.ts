// Writes and reads recipe files. docs/recipes.md describes the format, which every later release must read.
import { Invalid } from '../../core/convert.js';
import { quote } from '../../core/problem.js';
import type { Value } from '../../core/reading.js';
import { type Localizable, localize, message } from '../../i18n/message.js';
import type { Parameter } from '../../kit/control/held-edits.js';
import { decimalMark, parseNumber } from '../../kit/control/parse-number.js';
import { type CsvRecord, readRecords } from '../../markup/tag-list/records.js';

const VERSION = 1;
const VERSION_LINE = /^[\s"#]*cgi-recipe[\s",;|]+(?:version\s*)?(\d+)/im;
export const MAX_FILE_SIZE = 1e6;
const MAX_LINES = 10_000;
/** The header must be among this many lines at the top. */
const HEADER_LINES = 50;
const SEPARATORS = [',', ';', '\t', '|'];
const HEADINGS = { name: ['name', 'tag', 'parameter'], value: ['value'], unit: ['unit', 'units'] };
const COMMENT = /^(#|\/\/|```|cgi-recipe\b)/;
/** A spreadsheet would run such text as a formula, or change it to a number, a date or a boolean. Or its row would be a comment. */
const NOT_KEPT_AS_TEXT = /^(\s*[=+\-@＝＋－＠'.#\d]|\/\/|(true|false)$)/i;
/** 1.234 and 1,234 are a thousand in one country, and a fraction in another. */
const EITHER_WAY = /^[+−-]?[1-9]\d{0,2}([.,])\d{3}(?![\d.,e])/i;

type FileParameter = Pick<Parameter, 'name' | 'label' | 'unit' | 'type' | 'accept'>;

/** What a file holds for a recipe. All texts are in the operator's language. */
export interface RecipeFile<P> {
  readonly values: ReadonlyMap<P, Value>;
  /** Why the file cannot be used. */
  readonly mistakes: readonly string[];
  /** The names in the file that the recipe does not have. */
  readonly unknown: readonly string[];
  /** The labels of the parameters for which the file has no value. */
  readonly missing: readonly string[];
}

/** Where the comma is the decimal mark, a spreadsheet expects semicolons between cells. */
export function writeRecipe(
  values: Iterable<readonly [FileParameter, Value]>,
  lang: string | undefined,
): string {
  const mark = decimalMark(lang) === ',' ? ',' : '.';
  const rows = [...values].map(([{ name, unit = '', label }, value]) => [
    textCell(name),
    valueCell(value, mark),
    textCell(unit),
    textCell(label),
  ]);
  return [[`# cgi-recipe version ${VERSION}`], ['name', 'value', 'unit', 'label'], ...rows]
    .map((cells) => `${cells.join(mark === ',' ? ';' : ',')}\r\n`)
    .join('');
}

function textCell(text: string): string {
  const kept = NOT_KEPT_AS_TEXT.test(text) ? `'${text}` : text;
  return /[",;|\t\r\n]|^\s|\s$/.test(kept) ? `"${kept.replaceAll('"', '""')}"` : kept;
}

function valueCell(value: Value, mark: string): string {
  if (typeof value === 'string') return textCell(value);
  // A spreadsheet would translate true and false.
  if (typeof value === 'boolean') return value ? 'On' : 'Off';
  const digits = `${withoutFloatNoise(value)}`.replace('.', mark);
  return mark === ',' && EITHER_WAY.test(digits) ? `${digits}0` : digits;
}

/** A PLC reports 0.1 as 0.10000000149. */
function withoutFloatNoise(value: number): number {
  const short = Number(value.toPrecision(7));
  return value % 1 && Math.fround(short) === value ? short : value;
}

const textOfCell = (cell = ''): string =>
  cell.startsWith("'") && NOT_KEPT_AS_TEXT.test(cell.slice(1)) ? cell.slice(1) : cell;

const normalized = (text: string): string =>
  text.normalize('NFKC').replace(/\s+/g, ' ').trim().toLowerCase();

interface Row {
  readonly line: number;
  readonly name: string;
  readonly value: string;
  readonly unit: string;
  /** True if the cells do not fit the header. */
  readonly isMisshapen: boolean;
}

interface Table {
  readonly rows: readonly Row[];
  readonly separator: string;
}

/** A file that cannot be read at all. */
export const unreadable = <P>(reason: string): RecipeFile<P> => ({
  values: new Map(),
  mistakes: [reason],
  unknown: [],
  missing: [],
});

/** Reads a file, and checks each of its values against the parameter that it names. */
export function readRecipe<P extends FileParameter>(
  text: string,
  parameters: readonly P[],
  lang: string | undefined,
): RecipeFile<P> {
  const table = readTable(text);
  if (typeof table === 'string' || 'id' in table) return unreadable(localize(table, lang));
  const parameterNamed = indexByName(parameters);
  const numbers = table.rows.filter(({ name }) => parameterNamed(name)?.type === 'number');
  const mark = decimalMarkOf(numbers, table.separator);
  const values = new Map<P, Value>();
  const lines = new Map<P, number>();
  const [mistakes, unknown]: [string[], string[]] = [[], []];
  for (const row of table.rows) {
    const parameter = parameterNamed(row.name);
    const refuse = (reason: string) => {
      const place = { line: `${row.line}`, name: parameter?.label ?? quote(row.name), reason };
      mistakes.push(localize(message('Line {line}, {name}: {reason}', place), lang));
    };
    if (!parameter) unknown.push(quote(row.name));
    else if (row.isMisshapen)
      refuse(localize('The cells do not fit the header. Check the quotes and separators.', lang));
    else if (lines.has(parameter))
      refuse(
        localize(
          message('Line {line} has the same name.', { line: `${lines.get(parameter)}` }),
          lang,
        ),
      );
    else if (row.value || parameter.type === 'text') {
      lines.set(parameter, row.line);
      const value = readValue(row, parameter, mark, lang);
      if (value instanceof Invalid) refuse(value.reason);
      else values.set(parameter, value);
    }
  }
  if (!values.size && !mistakes.length)
    mistakes.push(localize('The file has no value for this recipe.', lang));
  const named = new Set(
    table.rows.filter(({ isMisshapen }) => isMisshapen).map(({ name }) => parameterNamed(name)),
  );
  const missing = parameters
    .filter((each) => !lines.has(each) && !named.has(each))
    .map(({ label }) => label);
  return { values, mistakes, unknown, missing };
}

function readTable(text: string): Table | Localizable {
  const lines = text.replace(/^\ufeff/, '').split(/\r\n?|\n/);
  if (text.length > MAX_FILE_SIZE || lines.length > MAX_LINES) return 'The file is too large.';
  const version = VERSION_LINE.exec(lines.slice(0, HEADER_LINES).join('\n'))?.[1] ?? VERSION;
  if (+version > VERSION)
    return message('The file has version {version}, which needs a newer page.', { version });
  for (const [index, line] of lines.slice(0, HEADER_LINES).entries()) {
    for (const separator of SEPARATORS) {
      const headings = line.split(separator).map((cell) => normalized(cell.replaceAll('"', '')));
      const columnOf = (words: string[]) =>
        words.map((word) => headings.indexOf(word)).find((column) => column >= 0);
      const [name, value, unit] = Object.values(HEADINGS).map(columnOf);
      if (name === undefined || value === undefined) continue;
      if (headings.lastIndexOf('value') !== value)
        return 'The file has more than one column "value".';
      const width = headings.findLastIndex(Boolean) + 1;
      const toRow = ({ line, cells, isBroken = false }: CsvRecord): Row => ({
        line,
        name: textOfCell(cells[name]),
        value: textOfCell(cells[value]),
        unit: textOfCell(cells[unit ?? -1]),
        isMisshapen: isBroken || cells.length <= value || cells.slice(width).some(Boolean),
      });
      try {
        const records = readRecords(lines, index + 1, separator).filter(
          ({ cells }) => cells.some((cell) => /[^\s:-]/.test(cell)) && !COMMENT.test(cells[0]!),
        );
        return { rows: records.map(toRow), separator };
      } catch {
        return 'The cells do not fit the header. Check the quotes and separators.';
      }
    }
  }
  return 'The file has no header with the columns "name" and "value".';
}

/** Finds a parameter by its name, else by a name or label that differs only in case and spaces, if just one does. */
function indexByName<P extends FileParameter>(
  parameters: readonly P[],
): (name: string) => P | undefined {
  const indexBy = (keyOf: (parameter: P) => string) => {
    const index = new Map<string, P | undefined>();
    for (const parameter of parameters) {
      const key = keyOf(parameter);
      index.set(key, index.has(key) ? undefined : parameter);
    }
    return index;
  };
  const exact = indexBy(({ name }) => name);
  const names = indexBy(({ name }) => normalized(name));
  const labels = indexBy(({ label }) => normalized(label));
  return (name) => exact.get(name) ?? names.get(normalized(name)) ?? labels.get(normalized(name));
}

/** The decimal mark that the file's numbers show. If they show none, commas between cells imply the point. */
function decimalMarkOf(rows: readonly Row[], separator: string): string | undefined {
  const certain = rows.filter(({ value }) => !EITHER_WAY.test(value));
  const marks = new Set(certain.map(({ value }) => /^[^.,]*([.,])\d[^.,]*$/.exec(value)?.[1]));
  marks.delete(undefined);
  if (!marks.size && separator === ',') return '.';
  return marks.size === 1 ? [...marks][0] : undefined;
}

function readValue(
  { value: text, unit }: Row,
  parameter: FileParameter,
  mark: string | undefined,
  lang: string | undefined,
): Value | Invalid {
  if (parameter.type !== 'number') return parameter.accept(text, unit);
  const [ambiguous, found] = EITHER_WAY.exec(text) ?? [];
  if (ambiguous && found !== mark) {
    const alternatives = { one: ambiguous.replace(found!, ''), other: `${ambiguous}0` };
    return new Invalid(localize(message('Write {one} or {other}.', alternatives), lang));
  }
  // With a fourth decimal, the number means the same in every language of the page.
  const number = parseNumber(text.replace(EITHER_WAY, '$&0'), lang, unit || parameter.unit);
  return number instanceof Invalid ? number : parameter.accept(number, unit);
}
