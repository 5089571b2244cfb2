/** An array as it is, or text split on commas or, with none, on spaces. */
export function itemsIn(items: unknown): readonly unknown[] | undefined {
  if (typeof items !== 'string') return Array.isArray(items) ? items : undefined;
  return items
    .split(items.includes(',') ? ',' : /\s/)
    .map((item) => item.trim())
    .filter(Boolean);
}
