import { messageOfError } from '../../i18n/message.js';
import type { TrackedCommand } from '../commands/tracked-command.js';
import type { Command } from '../protocol.js';
import type { TagSubscription } from './tag-subscription.js';

/** The reason given to waiting commands when the page is about to be unloaded. */
export const PAGE_LEAVING = 'The page was being left.';

/** A command that is ready to be sent. */
export interface OutgoingCommand {
  readonly tracked: TrackedCommand;
  readonly message: Command;
  readonly subscription: TagSubscription;
  /** The URL of the source when the command was given. */
  readonly url: string | undefined;
  /** Whether the source was read-only when the command was given. */
  readonly readonly: boolean;
}

/**
 * Sends one tag's commands in order. Each command waits until the link has answered a ping, unless the command
 * is urgent. An urgent command undoes a command that may still be on its way, such as Stop after Start.
 */
export class CommandSender {
  readonly #waiting = new Set<TrackedCommand>();

  send(outgoing: OutgoingCommand): void {
    const { tracked, subscription } = outgoing;
    if (refuseIfUnreachable(outgoing)) return;
    if (tracked.request.phase === 'release') this.#withdrawKeepalives();
    // An urgent command waits only if others do, so that it does not overtake the command that it undoes.
    if (tracked.urgent && !this.#waiting.size) return transmit(outgoing, false);
    this.#waiting.add(tracked);
    subscription.source.transport.checkLink((failure) => {
      if (!this.#waiting.delete(tracked)) return;
      const isSentAnyway = tracked.urgent || (failure === PAGE_LEAVING && tracked.request.turnsOff);
      if (refuseIfUnreachable(outgoing)) return;
      if (failure && !isSentAnyway) tracked.refuse(failure);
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

/** Why a source takes no command now. `url` is the one that the command is meant for. */
function sourceRefusal(
  { source: { transport, connectedUrl } }: TagSubscription,
  url: string | undefined,
  isReadonly: boolean,
): string | undefined {
  const { connection } = transport;
  if (isReadonly || (connection && !connection.send)) return 'The source is read-only.';
  return connection && connectedUrl === url ? undefined : 'The source is offline.';
}

/** Whether a tag's source and device would take a command now, as far as is known without a ping. */
export const isReachable = (subscription: TagSubscription, url: string | undefined): boolean =>
  !sourceRefusal(subscription, url, subscription.source.props.readonly) &&
  !subscription.deviceProblem;

/** Refuses a command that the source or the device cannot take now. Returns whether the command was refused. */
function refuseIfUnreachable({ tracked, subscription, url, readonly }: OutgoingCommand): boolean {
  const isRelease = tracked.request.phase === 'release';
  const isReadonly = isRelease ? readonly : subscription.source.props.readonly;
  const refusal = sourceRefusal(subscription, url, isReadonly);
  // A device that seems dead may still be running, so an urgent command is sent anyway.
  const problem = tracked.urgent ? undefined : subscription.deviceProblem;
  if (refusal) tracked.refuse(refusal);
  else if (problem) tracked.refuse(problem.reason, problem.summary);
  else return false;
  return true;
}

function transmit(
  { tracked, message, subscription }: OutgoingCommand,
  linkAnswered: boolean,
): void {
  const { transport } = subscription.source;
  const send = async () => {
    await transport.connection!.send!(message);
    if (linkAnswered) tracked.delivered();
    // Only the answer to a later ping shows that the command has arrived.
    else transport.afterNextPingReply(() => tracked.delivered());
  };
  tracked.transmitting(message.id);
  send().catch((error) => tracked.refuse(messageOfError(error)));
}
