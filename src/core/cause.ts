/** Above zero while what runs was set off by a value or a start-up, and not by an operator or the page. */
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

/** Input is the operator's, even the release of a button that a value has just disabled. */
export function asByOperator(work: () => void): void {
  const { depth } = byValue;
  byValue.depth = 0;
  try {
    work();
  } finally {
    byValue.depth = depth;
  }
}
