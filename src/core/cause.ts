/** Above zero while what runs was set off by a value, and not by an operator or the page. */
export const byValue = { depth: 0 };

export function asByValue(work: () => void): void {
  byValue.depth++;
  try {
    work();
  } finally {
    byValue.depth--;
  }
}

/** Lets work that comes later count as set off by whatever is running now. */
export const carryCause = (): typeof asByValue => (byValue.depth ? asByValue : (work) => work());
