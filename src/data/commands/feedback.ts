import type { Cancel } from '../../core/clock.js';
import { toBoolean, toNumber } from '../../core/convert.js';
import type { Value } from '../../core/reading.js';
import type { TagStore } from '../tags/tag-store.js';

/** The report that would confirm a command. */
export interface Feedback {
  readonly store: TagStore;
  readonly tag: string;
  /** Where the tag's values came from when the command was given. */
  readonly addressKey: string | undefined;
  readonly value: Value;
  readonly tolerance: number;
}

/** Feedback that requires exactly one value of a tag. */
export const feedbackFrom = (store: TagStore, tag: string, value: Value): Feedback => ({
  store,
  tag,
  addressKey: store.spec(tag)?.addressKey,
  value,
  tolerance: 0,
});

/** The feedback tag's value, if the value is good and still comes from the same device. */
export function goodValueOf({ store, tag, addressKey }: Feedback): Value | undefined {
  const { value, quality } = store.entry(tag)?.reading ?? {};
  // A faceplate may have pointed the tag at another pump in the meantime.
  return quality === 'good' && store.spec(tag)?.addressKey === addressKey ? value! : undefined;
}

/** Calls back when the feedback tag changes. `isLive` is false for a retained or repeated value. */
export function watchFeedback(
  feedback: Feedback,
  onChange: (value: Value | undefined, isLive: boolean) => void,
): Cancel {
  const { store, tag } = feedback;
  let arrivals = store.arrivals(tag);
  return store.watch(tag, () => {
    const hasArrived = arrivals !== store.arrivals(tag);
    arrivals = store.arrivals(tag);
    const value = goodValueOf(feedback);
    if (hasArrived || value === undefined) onChange(value, hasArrived && store.entry(tag)!.live);
  });
}

/** Whether a reported value equals the requested value, within the tolerance. */
export function matches(
  reported: Value | null | undefined,
  { value: requested, tolerance }: Pick<Feedback, 'value' | 'tolerance'>,
): boolean {
  if (reported === null || reported === undefined) return false;
  if (typeof requested === 'boolean') return toBoolean(reported) === requested;
  if (typeof requested === 'string') return `${reported}` === requested.trim();
  const number = toNumber(reported);
  if (typeof number !== 'number') return false;
  // A PLC stores fractions as 32-bit floats, and so answers 0.1 with 0.10000000149.
  const roundingError = requested % 1 || tolerance ? Math.abs(requested) * 2 ** -23 : 0;
  return Math.abs(number - requested) <= tolerance + roundingError;
}
