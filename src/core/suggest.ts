/** The known name that `typed` most likely misspells, if any is close. */
export function nearest(typed: string, known: Iterable<string>): string | undefined {
  const plain = (name: string) => name.toLowerCase().replace(/[-_]/g, '');
  const word = plain(typed);
  // Comparing takes quadratic time, and nobody types a name this long.
  if (word.length > 99) return undefined;
  let best: string | undefined;
  let bestDistance = word.length > 5 ? 3 : 2;
  for (const name of known) {
    const candidate = plain(name);
    if (Math.abs(candidate.length - word.length) >= bestDistance) continue;
    const distance = editDistance(word, candidate, bestDistance);
    if (distance < bestDistance) [best, bestDistance] = [name, distance];
  }
  return best;
}

/** A "Did you mean" sentence to append to a message, or an empty string. */
export function didYouMean(typed: string, known: Iterable<string>): string {
  const name = nearest(typed, known);
  return name ? ` Did you mean "${name}"?` : '';
}

/** Counts insertions, deletions, replacements and swaps of neighbours. It stops at `limit`. */
function editDistance(first: string, second: string, limit: number): number {
  // The tags of a plant share long prefixes, which need no comparing.
  let start = 0;
  while (start < first.length && first[start] === second[start]) start++;
  const [a, b] = [first.slice(start), second.slice(start)];
  let secondLastRow: number[] = [];
  let lastRow = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] && i > 1 && j > 1;
      row[j] = Math.min(
        lastRow[j]! + 1,
        row[j - 1]! + 1,
        lastRow[j - 1]! + (a[i - 1] === b[j - 1] ? 0 : 1),
        swapped ? secondLastRow[j - 2]! + 1 : Infinity,
      );
    }
    if (Math.min(...row, ...lastRow) >= limit) return limit;
    [secondLastRow, lastRow] = [lastRow, row];
  }
  return lastRow[b.length]!;
}
