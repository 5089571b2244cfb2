import type { Cancel } from '../core/clock.js';
import { toBoolean, toNumber } from '../core/convert.js';
import type { Value } from '../core/reading.js';
import type { TagStore } from './tag-store.js';

/** What would confirm a command. */
export interface Feedback {
  readonly store: TagStore;
  readonly tag: string;
  /** Where the tag's values came from when the command was given. */
  readonly place: string | undefined;
  readonly value: Value;
  readonly tolerance: number;
}

/** Calls back for each good value from now on that matches. With `stored`, a retained one counts too. */
export function watchFeedback(
  feedback: Feedback,
  onMatch: () => void,
  { stored = false } = {},
): Cancel {
  const { store, tag, place, value, tolerance } = feedback;
  let arrivals = store.arrivals(tag);
  return store.watch(tag, ({ value: answer, quality }) => {
    const isNews = arrivals !== store.arrivals(tag) && (stored || store.entry(tag)?.live);
    arrivals = store.arrivals(tag);
    // A faceplate may have pointed the tag at another pump since.
    const same = store.spec(tag)?.place === place;
    if (isNews && same && quality === 'good' && matches(answer!, value, tolerance)) onMatch();
  });
}

function matches(answer: Value, asked: Value, tolerance: number): boolean {
  if (typeof asked === 'boolean') return toBoolean(answer) === asked;
  if (typeof asked === 'string') return `${answer}` === asked.trim();
  const number = toNumber(answer);
  if (typeof number !== 'number') return false;
  // A PLC keeps fractions in 32 bits, and so answers 0.1 with 0.10000000149.
  const noise = asked % 1 || tolerance ? Math.abs(asked) * 2 ** -23 : 0;
  return Math.abs(number - asked) <= tolerance + noise;
}
