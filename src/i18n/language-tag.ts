/** A language tag as a key: in lower case, with hyphens. */
export const languageKey = (lang: string): string => lang.toLowerCase().trim().replaceAll('_', '-');

/** Traditional Chinese, by its script or else by its region. */
const TRADITIONAL_CHINESE = /^zh(?!.*-hans\b).*-(hant|tw|hk|mo)\b/;

export const isTraditionalChinese = (lang: string): boolean =>
  TRADITIONAL_CHINESE.test(languageKey(lang));

/** The keys under which a language is looked up, the most specific first, such as de-ch and then de. */
export function fallbacksOf(lang: string): string[] {
  const subtags = languageKey(lang).split('-');
  const keys = subtags.map((_, i) => subtags.slice(0, subtags.length - i).join('-'));
  if (subtags[0] !== 'zh') return keys;
  // A page says zh-TW where a dictionary says zh-Hant.
  return [...keys.slice(0, -1), isTraditionalChinese(lang) ? 'zh-hant' : 'zh-hans', 'zh'];
}
