/** The characters that end the prefix of a group of tags. */
const SEPARATOR = /[/.:_-]$/;

/** Patterns are separated by commas, semicolons or line breaks. A tag's name may have spaces. */
const patternsIn = (text: string): string[] =>
  text
    .split(/[,;\n]/)
    .map((pattern) => pattern.trim())
    .filter(Boolean);

/** The length of the shortest start of a name that has these parts in order, or -1. The first part must come first. */
function matchedLength(name: string, [first = '', ...others]: readonly string[]): number {
  if (!name.startsWith(first)) return -1;
  let end = first.length;
  for (const part of others) {
    const start = name.indexOf(part, end);
    if (start < 0) return -1;
    end = start + part.length;
  }
  return end;
}

/** The names that match any of some patterns. A pattern with no `*`, or that ends in `/`, matches the start of a name. */
export function tagsMatching(text: string, names: readonly string[]): string[] {
  const tests = patternsIn(text).map((pattern) => {
    const isPrefix = !pattern.includes('*') || pattern.endsWith('/');
    const parts = pattern.split('*');
    const last = isPrefix ? '' : parts.pop()!;
    return (name: string) => {
      const end = matchedLength(name, parts);
      return end >= 0 && end <= name.length - last.length && name.endsWith(last);
    };
  });
  return names.filter((name) => tests.some((test) => test(name)));
}

/** The distinct starts of names that match any of some patterns. A pattern with no `*` means the groups inside it. */
export function groupsMatching(text: string, names: readonly string[]): string[] {
  const prefixes = new Set<string>();
  for (const pattern of patternsIn(text)) {
    const separator = SEPARATOR.exec(pattern.replace(/\*+$/, ''))?.[0];
    const withStar = pattern.includes('*') ? pattern : `${pattern}${separator ? '' : '/'}*`;
    const isClosed = !withStar.endsWith('*') && SEPARATOR.test(withStar);
    const end = withStar.includes('.') && !withStar.includes('/') ? '.' : '/';
    const parts = (isClosed ? withStar : withStar + end).split('*');
    for (const name of names) {
      const length = matchedLength(name, parts);
      if (length > 0 && length < name.length) prefixes.add(name.slice(0, length));
    }
  }
  return [...prefixes];
}

/** A group's prefix as the operator reads it. */
export const nameOfGroup = (prefix: string): string => prefix.replace(SEPARATOR, '');
