/** A range of characters. `end` is exclusive. */
export type Span = readonly [start: number, end: number];

/** A number in any language, a time, or the dashes that stand for no data. */
const NUMERIC = /^[\p{Nd}\p{Pd}\p{Cf}\s.,:'’٫٬+−±<>≤≥~#?]+(e[+−-]?\d+)?$/iu;

/** A number in a drawing, or what authors draw in its place, such as ##.# or --.-. */
const PLACEHOLDER =
  /[+−±-]?[.,]?(?:[\p{Nd}#?]+|[\p{Pd}_]{2,}|[xX]{2,})(?:[.,:'’](?:[\p{Nd}#?xX]+|[\p{Pd}_]+)|\s\d{3}(?!\d))*/gu;

/** The words that count as a placeholder. Any other word may be a caption, followed by an old state that must be replaced. */
const PLACEHOLDER_WORD = /^\s*(?:(?:value|val|n\/a|nan|x)\b|\$?\{+[^{}]*\}+)/i;

/** A unit may have a digit only as a power, as in m3/h. Any other digit would be an old value beside the new value. */
const UNIT = /^[\p{L}\p{Sc}\p{So}%‰′″"'/([](?:\D|(?<=[\p{L}^]-?)\d)*$/u;

/** Within one run, a unit is one word after a space, or starts with a sign. So "1st" has none. */
const UNIT_IN_RUN = /^(\s+\S+|\s*[%‰°]\S*(\s\S+)?)\s*$/;

/** Within one run, a caption before a value ends in a colon, an equals sign or a currency sign. */
const CAPTION_IN_RUN = /[:=\p{Sc}]\s*$/u;

/** A longer line is prose, and would take long to search. */
const MAX_LINE_LENGTH = 200;

/** Whether new text is a value alone, with no unit or words of its own. */
export const isNumeric = (text: string): boolean => NUMERIC.test(text) && !!text.trim();

/**
 * Finds the value in a line of a drawing, so that its unit and its caption can stay.
 * @param runStarts Where each run of the line starts.
 * @param fontChanges The run starts at which the font changes, or separately placed text begins.
 */
export function findValue(
  line: string,
  runStarts: readonly number[],
  fontChanges: readonly number[],
): Span | undefined {
  if (line.length > MAX_LINE_LENGTH) return undefined;
  const isAtRunEdge = (position: number) =>
    [...runStarts, line.length].some(
      (edge) => !line.slice(Math.min(position, edge), Math.max(position, edge)).trim(),
    );
  for (const { index: start, 0: number } of line.matchAll(PLACEHOLDER)) {
    const end = start + number.length;
    const [before, after] = [line.slice(0, start), line.slice(end)];
    // The digits of a name such as P-101 or T1 are not a value, even if kerning has split the name into runs.
    const inWord = /[\p{L}\d]-?$/u.test(before) && !fontChanges.includes(start);
    if (inWord || !(isAtRunEdge(start) || CAPTION_IN_RUN.test(before))) continue;
    if (!after.trim()) return [start, end];
    if (UNIT.test(after.trim()) && (isAtRunEdge(end) || UNIT_IN_RUN.test(after)))
      return [start, end];
    // Stop searching. If a later number were replaced, this old number would stay as its caption.
    break;
  }
  const [word = ''] = PLACEHOLDER_WORD.exec(line) ?? [];
  const unit = line.slice(word.length).trim();
  return word && /^\S+$/.test(unit) && UNIT.test(unit) ? [0, word.length] : undefined;
}
