// Moves recipe files between the page and the operator's disk, and words the result.
import { now, Timer } from '../../core/clock.js';
import type { Value } from '../../core/reading.js';
import { type Localizable, localize, message } from '../../i18n/message.js';
import type { StatusMessage } from '../../kit/commands/command-status.js';
import type { Parameter } from '../../kit/control/held-edits.js';
import { textOf } from '../../markup/templates/open-markup.js';
import { MAX_FILE_SIZE, readRecipe, type RecipeFile, unreadable } from './recipe-file.js';

/** A wrong file can have thousands of names and mistakes. */
const MAX_LISTED = 50;
/** In milliseconds. The browser may ask where to save before it reads the file. */
const SAVE_TIMEOUT = 60_000;

/** What the operator is told about files. */
export interface FileReport {
  /** About the file whose values are held. */
  readonly notes?: readonly StatusMessage[] | undefined;
  /** Why the last file was not loaded. */
  readonly refusal?: readonly StatusMessage[] | undefined;
}

function shortened(texts: readonly string[], lang: string | undefined): readonly string[] {
  const n = texts.length - MAX_LISTED;
  if (n <= 0) return texts;
  return [...texts.slice(0, MAX_LISTED), localize(message('and {n} more', { n }), lang)];
}

export const listOf = (names: readonly string[], lang: string | undefined): string =>
  shortened(names, lang).join(', ');

/**
 * Gives no values if the file has a mistake, since a part of a recipe is not a recipe.
 * @param parameters Called once the file has been read, since the controls may change until then.
 */
export async function loadFile(
  file: Blob | string,
  parameters: () => Parameter[],
  lang: string | undefined,
): Promise<{ report: FileReport; values?: ReadonlyMap<Parameter, Value> }> {
  const { values, mistakes, unknown, missing } = await read(file, parameters, lang);
  const warn = (id: string, names: readonly string[]): StatusMessage[] => {
    const words = localize(message(id, { names: listOf(names, lang) }), lang);
    return names.length ? [{ words, color: 'warning', symbol: 'triangle' }] : [];
  };
  const warnings = [
    ...warn('In the file, but not in this recipe: {names}', unknown),
    ...warn('The file has no value for: {names}', missing),
  ];
  const withName = (words: Localizable) =>
    localize(words, lang) + (file instanceof File ? `: ${file.name}` : '');
  if (!mistakes.length)
    return {
      values,
      report: { notes: [{ words: withName('File loaded'), color: 'muted' }, ...warnings] },
    };
  const refusal: StatusMessage[] = [
    { words: withName('File not loaded'), color: 'alarm', symbol: 'diamond' },
    ...shortened(mistakes, lang).map((words) => ({ words, color: 'ink' as const })),
    ...warnings,
  ];
  return { report: { refusal } };
}

async function read(
  file: Blob | string,
  parameters: () => Parameter[],
  lang: string | undefined,
): Promise<RecipeFile<Parameter>> {
  const size = typeof file === 'string' ? file.length : file.size;
  if (size > MAX_FILE_SIZE) return unreadable(localize('The file is too large.', lang));
  const text = await textOf(file, new AbortController().signal).catch(() => undefined);
  if (text === undefined)
    return unreadable(localize('The file is not UTF-8 text. Save it as "CSV UTF-8".', lang));
  return readRecipe(text, parameters(), lang);
}

/** The byte order mark tells a spreadsheet that the file is UTF-8. */
export function saveFile(text: string, name: string): void {
  const href = URL.createObjectURL(new Blob(['\ufeff', text], { type: 'text/csv' }));
  Object.assign(document.createElement('a'), { href, download: `${name}.csv` }).click();
  new Timer(() => URL.revokeObjectURL(href)).start(now() + SAVE_TIMEOUT);
}
