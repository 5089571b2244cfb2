import { now, Timer } from '../../core/clock.js';
import type { PropsOf, Schema } from '../../core/property.js';
import type { ReconnectingConnection } from './reconnecting-connection.js';

export const keepaliveProperties = {
  /** The topic to which a fixed message is sent regularly, for a device that stops reporting without such messages. */
  keepaliveTopic: { type: 'string' },
  /** The payload of the keepalive message. By default, the payload is empty. */
  keepalivePayload: { type: 'string', alias: 'keepalive-message' },
  /** The time between keepalive messages. By default, 30s. */
  keepaliveInterval: { type: 'duration', min: 1000 },
} as const satisfies Schema;

export type KeepaliveProps = Partial<PropsOf<typeof keepaliveProperties>>;

const DEFAULT_INTERVAL = 30_000;
/** Messages are at least this far apart, since each may make the device send all of its values. */
const MIN_INTERVAL = 1000;

/** Sends a source's keepalive message. The message is not a command, so it is not tracked, and `readonly` allows it. */
export class KeepaliveSender {
  #sentAt = -Infinity;
  readonly #timer = new Timer(() => this.#send());

  constructor(
    readonly source: { readonly props: KeepaliveProps; readonly transport: ReconnectingConnection },
  ) {}

  /** Called when a connection has opened. */
  start(): void {
    if (!this.#timer.running) this.#send();
  }

  /** Called when there are new subscriptions, whose values the device has yet to send. */
  sendSoon(): void {
    const due = this.#sentAt + MIN_INTERVAL;
    if (now() >= due) this.#send();
    else this.#timer.start(due);
  }

  stop(): void {
    this.#timer.stop();
    this.#sentAt = -Infinity;
  }

  #send(): void {
    const { props, transport } = this.source;
    const { keepaliveTopic: topic, keepalivePayload: payload = '' } = props;
    const { connection } = transport;
    if (!topic || !connection) return;
    this.#sentAt = now();
    this.#timer.start(now() + (props.keepaliveInterval ?? DEFAULT_INTERVAL));
    const send = async () => connection.send?.({ topic, value: payload, payload, format: 'text' });
    // Once a ping is answered, the subscriptions are in place. A refusal by the server shows in the link's status.
    transport.afterNextPingReply(() => void send().catch(() => {}));
  }
}
