/** The text that widgets show in a browser that is too old. */
export const TOO_OLD = 'Browser too old';

/**
 * For each engine, the newest feature that the library uses. An engine that has it has all the others.
 * The table of browsers in the README gives the same versions.
 */
const REQUIRED_CSS = [
  { since: 'Chromium 125', condition: 'selector(:state(stale))' },
  { since: 'Firefox 128', condition: '(content: "a" / "b")' },
  { since: 'Safari 17.5', condition: '(color: light-dark(red, blue))' },
];

/** The oldest browsers that are supported, for a message. */
export const OLDEST_BROWSERS = REQUIRED_CSS.map(({ since }) => since).join(', ');

/** Always false on a server, where there is no browser. */
export const browserIsTooOld =
  !!globalThis.document &&
  REQUIRED_CSS.some(({ condition }) => globalThis.CSS?.supports(condition) === false);
