/**
 * `depth` is above zero while the running code was triggered by a new value or by start-up, and not
 * by an operator or a script of the page.
 */
export const byValue = { depth: 0 };

export function asByValue(work: () => void): void {
  byValue.depth++;
  try {
    work();
  } finally {
    byValue.depth--;
  }
}

/** Returns a function that runs later work with the same cause as the code that is running now. */
export const carryCause = (): typeof asByValue => (byValue.depth ? asByValue : (work) => work());

/**
 * Runs work as caused by the operator. All input counts as that, even the release of a button that
 * a new value has just disabled.
 */
export function asByOperator(work: () => void): void {
  const { depth } = byValue;
  byValue.depth = 0;
  try {
    work();
  } finally {
    byValue.depth = depth;
  }
}
