// Reads the translations of an author's labels from a file.
import { quote } from '../core/problem.js';
import { validLanguage } from '../i18n/format-number.js';
import { readRecords, roughCells } from './tag-list/records.js';

/** The translations by language, and then by the text in the markup. */
export type LabelsByLanguage = Map<string, Record<string, string>>;

const SEPARATORS = [',', ';', '\t', '|'];
/** `validLanguage` also accepts any word of five to eight letters, such as "Comment". */
const LANGUAGE_CODE = /^[a-z]{2,3}([-_][a-z\d]{2,8})*$/i;

/** Reads a JSON object for the language `lang`, or a CSV table with a column for each language. */
export function readLabels(text: string, lang: string | undefined): LabelsByLanguage {
  const content = text.replace(/^\ufeff/, '').trim();
  if (!/^[{[]/.test(content)) return readTable(content.split(/\r\n?|\n/));
  const labels: unknown = JSON.parse(content);
  if (Array.isArray(labels)) throw new Error('the file contains no JSON object');
  if (!lang) throw new Error('a JSON file is in one language. Name it, as in lang="de"');
  return new Map([[lang, labels as Record<string, string>]]);
}

function readTable(lines: string[]): LabelsByLanguage {
  const isLanguage = (title: string) => LANGUAGE_CODE.test(title) && !!validLanguage(title);
  // Excel may put a line such as "sep=;" first.
  const first = /^"?sep=/i.test(lines[0]!) ? 1 : 0;
  const separator = SEPARATORS.find((each) =>
    roughCells(lines[first] ?? '', each)
      .slice(1)
      .some(isLanguage),
  );
  if (!separator)
    throw new Error('the first row names no language. Start the file with a row like "text,de,fr"');
  const [header, ...rows] = readRecords(lines, first, separator);
  const broken = rows.find(
    ({ cells, isBroken }) => isBroken ?? cells.slice(header!.cells.length).some(Boolean),
  );
  // The cells of such a row would be taken for those of another language.
  if (broken) {
    throw new Error(
      `line ${broken.line} has an unclosed quote or too many cells. Put quotes around a text that has ${quote(separator)} in it`,
    );
  }
  const labels: LabelsByLanguage = new Map();
  for (const [column, title] of header!.cells.entries()) {
    if (!column || !isLanguage(title)) continue;
    const pairs = rows
      .filter(({ cells }) => cells[0] && cells[column])
      .map(({ cells }) => [cells[0]!, cells[column]!] as const);
    labels.set(title, { ...labels.get(title), ...Object.fromEntries(pairs) });
  }
  return labels;
}
