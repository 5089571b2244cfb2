/** An array as it is, or text split on commas or, with none, on spaces. */
export function itemsIn(items: unknown): readonly unknown[] | undefined {
  if (typeof items !== 'string') return Array.isArray(items) ? items : undefined;
  return items
    .split(items.includes(',') ? ',' : /\s/)
    .map((item) => item.trim())
    .filter(Boolean);
}

/** How many numbers there are from one to another. */
export const lengthOfRange = (from: number, to: number, step: number): number =>
  Math.max(0, Math.floor((to - from) / step + 1e-9) + 1);
