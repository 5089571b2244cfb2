/** Where a key leads in a row or column of choices, if anywhere. A letter leads to the next with that initial. */
export function indexAfter(
  event: KeyboardEvent,
  from: number,
  labels: { readonly length: number; at(index: number): string | undefined },
  { page = 10, wraps = false, sideways = 0 } = {},
): number | undefined {
  const { key, ctrlKey, altKey, metaKey } = event;
  const { length } = labels;
  if (ctrlKey || altKey || metaKey || !length) return undefined;
  const steps: Record<string, number> = {
    ArrowDown: 1,
    ArrowUp: -1,
    ArrowRight: sideways,
    ArrowLeft: -sideways,
  };
  const jumps: Record<string, number> = {
    Home: -length,
    End: length,
    PageDown: page,
    PageUp: -page,
  };
  if (steps[key] && wraps) return (from + steps[key] + length) % length;
  const step = steps[key] || jumps[key];
  if (step) return Math.min(length - 1, Math.max(0, from + step));
  for (let count = 1; key.length === 1 && key !== ' ' && count <= length; count++) {
    const index = (from + count) % length;
    if (labels.at(index)?.toLowerCase().startsWith(key.toLowerCase())) return index;
  }
  return undefined;
}

/** A key that is held is one press, and not a stream of commands. */
export function chooses(event: KeyboardEvent): boolean {
  if (
    (event.key !== 'Enter' && event.key !== ' ') ||
    event.ctrlKey ||
    event.altKey ||
    event.metaKey
  )
    return false;
  event.preventDefault();
  return !event.repeat;
}

export const isRightToLeft = (element: Element): boolean =>
  getComputedStyle(element).direction === 'rtl';

export const classes = (names: Record<string, unknown>): string =>
  Object.keys(names)
    .filter((name) => names[name])
    .join(' ');
