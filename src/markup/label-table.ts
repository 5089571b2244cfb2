// Reads the translations of an author's labels from a file.
import { quote } from '../core/problem.js';
import { validLanguage } from '../i18n/format-number.js';
import { labelKey } from '../i18n/labels.js';
import { languageKey } from '../i18n/language-tag.js';
import { type CsvRecord, readRecords, roughCells } from './tag-list/records.js';

export interface LabelFile {
  /** The translations by language, and then by the text in the markup. */
  readonly labels: Map<string, Record<string, string>>;
  /** The mistakes in single rows. Those rows are left out, and the others still count. */
  readonly mistakes: string[];
}

const SEPARATORS = [',', ';', '\t', '|'];
/** The header must be among this many lines at the top. */
const HEADER_LINES = 50;
/** `validLanguage` also accepts any word of five to eight letters, such as "Comment". */
const LANGUAGE_CODE = /^[a-z]{2,3}([-_][a-z\d]{2,8})*$/i;

/** Reads a JSON object for the language `lang`, or a CSV table with a column for each language. */
export function readLabels(text: string, lang: string | undefined): LabelFile {
  const content = text.replace(/^\ufeff/, '');
  if (!/^\s*[{[]/.test(content)) return readTable(content.split(/\r\n?|\n/));
  const labels: unknown = JSON.parse(content);
  if (Array.isArray(labels)) throw new Error('the file contains no JSON object');
  if (!lang) throw new Error('a JSON file is in one language. Name it, as in lang="de"');
  return { labels: new Map([[lang, labels as Record<string, string>]]), mistakes: [] };
}

/** The language that the title of a column names, such as `pt-BR` or `pt BR`. */
function languageOf(title: string): string | undefined {
  const code = title.replace(/ (?=[a-z]{2}$)/i, '-');
  return LANGUAGE_CODE.test(code) && validLanguage(code) ? code : undefined;
}

const isTextTitle = (title: string): boolean => title.toLowerCase() === 'text';

/**
 * The header is the first row. Below a title, it is known by its column "text", since a word such as
 * "Aus" in any other row would pass for a language code.
 */
function findHeader(lines: readonly string[]): { index: number; separator: string } {
  // Excel may put a line such as "sep=;" first.
  const first = lines.findIndex((line) => /\p{L}/u.test(line) && !/^"?sep=/i.test(line));
  for (const [index, line] of lines.slice(0, HEADER_LINES).entries()) {
    const separator = SEPARATORS.find((each) => {
      const titles = roughCells(line, each);
      if (titles.some(isTextTitle)) return titles.some(languageOf);
      return index === first && titles.slice(1).some(languageOf);
    });
    if (separator) return { index, separator };
  }
  throw new Error('the first row names no language. Start the file with a row like "text,de,fr"');
}

function readTable(lines: string[]): LabelFile {
  const { index, separator } = findHeader(lines);
  const [header, ...records] = readRecords(lines, index, separator);
  const titles = header!.cells;
  const textColumn = Math.max(0, titles.findIndex(isTextTitle));
  // The cells of such a row would be taken for those of another language.
  const isBroken = (row: CsvRecord) => row.isBroken ?? row.cells.slice(titles.length).some(Boolean);
  const mistakes = records
    .filter(isBroken)
    .map(
      ({ line }) =>
        `line ${line} has an unclosed quote or too many cells. Put quotes around a text that has ${quote(separator)} in it`,
    );
  const rows = records.filter((row) => !isBroken(row) && row.cells[textColumn]);
  if (!rows.length && records.some(({ cells }) => cells.some(Boolean)))
    mistakes.push(`column ${textColumn + 1} has no texts. Title the column of your texts "text"`);
  const labels: LabelFile['labels'] = new Map();
  for (const [column, title] of titles.entries()) {
    const language = column !== textColumn && languageOf(title);
    if (!language) continue;
    const translations =
      labels.get(languageKey(language)) ?? (Object.create(null) as Record<string, string>);
    labels.set(languageKey(language), translations);
    for (const { line, cells } of rows) {
      if (!cells[column]) continue;
      const [text, translation] = [labelKey(cells[textColumn]!), labelKey(cells[column])];
      translations[text] ??= translation;
      if (translations[text] !== translation)
        mistakes.push(
          `line ${line} translates ${quote(text)} into ${title} again. Keep one translation`,
        );
    }
  }
  return { labels, mistakes };
}
