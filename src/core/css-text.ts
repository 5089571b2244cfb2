/** In characters. A CSS value that is nested very deeply crashes the browser's parser. */
export const LONGEST_CSS = 4000;

/** Splits CSS text at a separator, except inside brackets. */
export function splitOutsideBrackets(text: string, separator: RegExp): string[] {
  const parts = [''];
  let depth = 0;
  for (const character of text) {
    if (character === '(') depth++;
    if (character === ')') depth--;
    if (!depth && separator.test(character)) parts.push('');
    else parts[parts.length - 1] += character;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

/** Replaces each outermost `var(name, fallback)` with the result of `replace`. */
export function replaceVariables(
  css: string,
  replace: (name: string, fallback: string) => string,
): string {
  const start = css.search(/var\(/i);
  if (start < 0) return css;
  let end = start + 4;
  for (let depth = 1; depth && end < css.length; end++) {
    if (css[end] === '(') depth++;
    if (css[end] === ')') depth--;
  }
  const [name = '', ...rest] = css.slice(start + 4, end - 1).split(',');
  const value = replace(name.trim(), rest.join(',').trim());
  return css.slice(0, start) + value + replaceVariables(css.slice(end), replace);
}

/** Outside a browser, only hex and functional colours are recognized, and not colour names. */
export const isColor = (text: string): boolean =>
  text.length <= LONGEST_CSS && (globalThis.CSS?.supports('color', text) ?? /^#|\)$/.test(text));

/** A colour between two others. The result is CSS, so it still follows the theme. */
export function mixColors(from: string, to: string, fraction: number): string {
  const percent = Math.round(fraction * 1000) / 10;
  if (percent <= 0 || from === to) return from;
  return percent >= 100 ? to : `color-mix(in oklab, ${from}, ${to} ${percent}%)`;
}
