import type { Cancel } from '../../core/clock.js';
import { refused, type WriteResult } from '../command.js';
import type { Feedback } from '../feedback.js';
import type { Command, Connection } from '../protocol.js';
import type { Haste } from '../tag-spec.js';
import type { Feed } from './feed.js';
import { outcomeOf } from './outcome.js';

/** One command, ready to leave. */
export interface Order {
  readonly command: Command;
  readonly feed: Feed;
  /** The server that it is meant for. */
  readonly url: string | undefined;
  /** Whether the source was read-only then. */
  readonly readonly: boolean;
  readonly feedback: Feedback | undefined;
  readonly timeout: number;
}

/** Lets one tag's commands out, in order, each upon the link's answer to a ping. */
export class Outlet {
  readonly #waiting = new Map<Cancel, Haste | undefined>();

  send(order: Order, haste: Haste | undefined): WriteResult | Promise<WriteResult> {
    const { line } = order.feed.source;
    const isRelease = haste === 'release';
    const early = refusalOf(order, isRelease);
    if (early) return refused(early);
    if (isRelease) for (const [drop, kind] of this.#waiting) if (kind === undefined) drop();
    // A release waits only so as not to overtake its own press, and then goes whatever the answer.
    if (isRelease && !this.#waiting.size) return leave(order, line.connection!, true);
    return new Promise((resolve) => {
      let waiting = true;
      const end = (result: () => WriteResult | Promise<WriteResult>) => {
        this.#waiting.delete(drop);
        if (waiting) resolve(result());
        waiting = false;
      };
      const drop = () => end(() => refused('A release came before it had left.'));
      this.#waiting.set(drop, haste);
      line.check((answered) =>
        end(() => {
          const late =
            refusalOf(order, isRelease) ??
            (answered || isRelease ? undefined : 'The link is not answering.');
          return late ? refused(late) : leave(order, line.connection!, !answered);
        }),
      );
    });
  }
}

function refusalOf({ feed, url, readonly }: Order, isRelease: boolean): string | undefined {
  const { props, line, dialled } = feed.source;
  if ((isRelease ? readonly : props.readonly) || (line.connection && !line.connection.send))
    return 'The source is read-only.';
  if (!line.connection || dialled !== url) return 'The source is offline.';
  // A device that seems dead may yet be running.
  return isRelease ? undefined : feed.doubt;
}

async function leave(
  { command, feed, feedback, timeout }: Order,
  connection: Connection,
  unchecked: boolean,
): Promise<WriteResult> {
  const send = async () => {
    await connection.send!(command);
    // Only an answer now shows that it has left.
    if (unchecked)
      await new Promise((left) => feed.source.line.check((answered) => answered && left(true)));
  };
  return { ...(await outcomeOf(send, feedback, timeout)), ...(command.id && { id: command.id }) };
}
