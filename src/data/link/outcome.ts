import { now, Timer } from '../../core/clock.js';
import { quote, wordsOf } from '../../core/problem.js';
import { refused, type WriteResult } from '../command.js';
import { type Feedback, watchFeedback } from '../feedback.js';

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
      feedback &&
      watchFeedback(feedback, () => (now() > due ? expire() : end({ status: 'confirmed' })));
    timer.start(due);
    send().then(
      () => feedback || end({ status: 'sent' }),
      (error) => end(refused(wordsOf(error))),
    );
  });
}

function silence(feedback: Feedback | undefined): string {
  if (!feedback) return 'The server did not acknowledge it.';
  const { store, tag } = feedback;
  const known = store.spec(tag) ?? store.arrivals(tag);
  return known ? 'No feedback came in time.' : `There is no feedback tag ${quote(tag)}.`;
}
