import { now, Timer } from '../../core/clock.js';
import { toBoolean, toNumber } from '../../core/convert.js';
import { quote } from '../../core/problem.js';
import type { Value } from '../../core/reading.js';
import { refused, type WriteResult } from '../command.js';
import type { TagStore } from '../tag-store.js';
import { wordsOf } from './line.js';

/** What would confirm a command. */
export interface Feedback {
  readonly store: TagStore;
  readonly tag: string;
  readonly value: Value;
  readonly tolerance: number;
}

/** Sends a command, and follows it to its end. */
export function outcomeOf(
  send: () => Promise<void>,
  feedback: Feedback | undefined,
  timeout: number,
): Promise<WriteResult> {
  return new Promise((resolve) => {
    const due = now() + timeout;
    const end = (result: WriteResult) => {
      timer.stop();
      stopWatching?.();
      resolve(result);
    };
    const expire = () => end({ status: 'unconfirmed', reason: silence(feedback) });
    const timer = new Timer(expire);
    const stopWatching =
      feedback && watch(feedback, () => (now() > due ? expire() : end({ status: 'confirmed' })));
    timer.start(due);
    send().then(
      () => feedback || end({ status: 'sent' }),
      (error) => end(refused(wordsOf(error))),
    );
  });
}

function watch({ store, tag, value, tolerance }: Feedback, onMatch: () => void) {
  const { place } = store.spec(tag) ?? {};
  let arrivals = store.arrivals(tag);
  return store.watch(tag, ({ value: answer, quality }) => {
    const isNews = arrivals !== store.arrivals(tag) && store.isLive(tag);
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

function silence(feedback: Feedback | undefined): string {
  if (!feedback) return 'The server did not acknowledge it.';
  const { store, tag } = feedback;
  const known = store.spec(tag) ?? store.arrivals(tag);
  return known ? 'No feedback came in time.' : `There is no feedback tag ${quote(tag)}.`;
}
