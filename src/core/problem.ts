export type ProblemCode =
  | 'unknown-type'
  | 'unknown-attribute'
  | 'missing-attribute'
  | 'bad-value'
  | 'wrong-nesting'
  | 'broken-reference'
  | 'never-matches'
  | 'duplicate'
  | 'cycle'
  | 'limit'
  | 'exception'
  | 'load-failed'
  | 'refused'
  | 'old-browser';

/** A mistake, in words that name the cause and the fix. It is the `detail` of `cgi-error`. */
export interface Problem {
  readonly code: ProblemCode;
  readonly message: string;
  /**
   * @internal True if the mistake stops something from working, but leaves nothing false on the
   * screen.
   */
  readonly harmless?: boolean;
}

/** Quotes users' input for a message, cut short so that a huge payload can't flood the log. */
export function quote(value: unknown): string {
  if (Object(value) === value) return Array.isArray(value) ? 'a list' : 'an object';
  const text = String(value);
  return `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
}

/** The message of a thrown value. */
export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
