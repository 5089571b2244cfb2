/** The cached formats, by language and then by style. */
const formats = new Map<string | undefined, Map<NumberStyle, Intl.NumberFormat>>();

const STYLES = {
  /** All digits of the number, without floating-point rounding errors. */
  plain: { maximumSignificantDigits: 12 },
  /** Like `plain`, with thousands and millions abbreviated. */
  compact: { maximumSignificantDigits: 12, notation: 'compact' },
  /** For a number that may be of any size. */
  significant: {
    maximumSignificantDigits: 4,
    maximumFractionDigits: 1,
    roundingPriority: 'morePrecision',
  },
  scientific: { maximumSignificantDigits: 4, notation: 'scientific' },
} satisfies Record<string, Intl.NumberFormatOptions>;

/** A count of decimals, or the name of a style. */
export type NumberStyle = number | keyof typeof STYLES;

/** Formats a number for the operator, in a language. The result is never -0. */
export function formatNumber(value: number, style: NumberStyle, lang: string | undefined): string {
  const size = Math.abs(value);
  if (size >= 1e15 || (typeof style === 'string' && size && size < 1e-9)) style = 'scientific';
  let format = formats.get(lang)?.get(style);
  if (!format) {
    const digits =
      typeof style === 'string'
        ? STYLES[style]
        : { minimumFractionDigits: style, maximumFractionDigits: style };
    format = new Intl.NumberFormat(validLanguage(lang), { signDisplay: 'negative', ...digits });
    if (!formats.has(lang)) formats.set(lang, new Map());
    formats.get(lang)!.set(style, format);
  }
  return format.format(value);
}

/** Returns `undefined` for a malformed `lang`, as the browser does. Accepts `en_US`, which servers often write. */
export function validLanguage(lang: string | undefined): string | undefined {
  try {
    return Intl.getCanonicalLocales(lang?.trim().replaceAll('_', '-'))[0];
  } catch {
    return undefined;
  }
}
