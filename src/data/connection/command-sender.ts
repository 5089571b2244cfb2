import { messageOfError } from '../../i18n/message.js';
import type { TrackedCommand } from '../commands/tracked-command.js';
import type { Command } from '../protocol.js';
import type { Feed } from './feed.js';

/** The reason that ends every wait when the page is about to be unloaded. */
export const PAGE_LEAVING = 'The page was being left.';

/** One command, ready to leave. */
export interface OutgoingCommand {
  readonly tracked: TrackedCommand;
  readonly message: Command;
  readonly feed: Feed;
  /** The server that it is meant for. */
  readonly url: string | undefined;
  /** Whether the source was read-only then. */
  readonly readonly: boolean;
}

/** Sends one tag's commands in order, each upon the link's answer to a ping. */
export class CommandSender {
  readonly #waiting = new Set<TrackedCommand>();

  send(outgoing: OutgoingCommand): void {
    const { tracked, feed } = outgoing;
    if (refuseIfUnreachable(outgoing)) return;
    if (tracked.request.phase === 'release') this.#withdrawKeepalives();
    // An urgent command waits only so as not to overtake the one that it undoes.
    if (tracked.urgent && !this.#waiting.size) return transmit(outgoing, false);
    this.#waiting.add(tracked);
    feed.source.line.check((failure) => {
      if (!this.#waiting.delete(tracked)) return;
      const goesAnyway = tracked.urgent || (failure === PAGE_LEAVING && tracked.request.turnsOff);
      if (refuseIfUnreachable(outgoing)) return;
      if (failure && !goesAnyway) tracked.refuse(failure);
      else transmit(outgoing, !failure);
    });
  }

  #withdrawKeepalives(): void {
    for (const waiting of this.#waiting) {
      if (waiting.request.phase !== 'keepalive') continue;
      this.#waiting.delete(waiting);
      waiting.withdraw('A release came before it had left.');
    }
  }
}

/** Refuses a command that the source or the device cannot take now. Returns whether it did. */
function refuseIfUnreachable({ tracked, feed, url, readonly }: OutgoingCommand): boolean {
  const { props, line, dialled } = feed.source;
  const { connection } = line;
  const isReadonly = tracked.request.phase === 'release' ? readonly : props.readonly;
  // A device that seems dead may still be running, so an urgent command is sent anyway.
  const problem = tracked.urgent ? undefined : feed.deviceProblem;
  if (isReadonly || (connection && !connection.send)) tracked.refuse('The source is read-only.');
  else if (!connection || dialled !== url) tracked.refuse('The source is offline.');
  else if (problem) tracked.refuse(problem.reason, problem.summary);
  else return false;
  return true;
}

function transmit({ tracked, message, feed }: OutgoingCommand, linkAnswered: boolean): void {
  const { line } = feed.source;
  const send = async () => {
    await line.connection!.send!(message);
    if (linkAnswered) tracked.delivered();
    // Only an answer from now on shows that it has arrived.
    else line.afterAnswer(() => tracked.delivered());
  };
  tracked.transmitting(message.id);
  send().catch((error) => tracked.refuse(messageOfError(error)));
}
