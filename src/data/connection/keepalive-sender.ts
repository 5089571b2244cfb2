import { now, Timer } from '../../core/clock.js';
import type { PropsOf, Schema } from '../../core/property.js';
import type { Line } from './line.js';

export const keepaliveProperties = {
  /** Where it sends a fixed message again and again, for a device that reports only while it gets one. */
  keepaliveTopic: { type: 'string' },
  /** That message. By default it is empty. */
  keepalivePayload: { type: 'string', alias: 'keepalive-message' },
  /** The time between two such messages. By default, 30s. */
  keepaliveInterval: { type: 'duration', min: 1000 },
} as const satisfies Schema;

export type KeepaliveProps = Partial<PropsOf<typeof keepaliveProperties>>;

const DEFAULT_INTERVAL = 30_000;
/** Each message may make the device send all of its values. */
const SHORTEST_INTERVAL = 1000;

/** Sends a source's keepalive message. That is no command: nothing tracks it, and `readonly` allows it. */
export class KeepaliveSender {
  #sentAt = -Infinity;
  readonly #timer = new Timer(() => this.#send());

  constructor(readonly source: { readonly props: KeepaliveProps; readonly line: Line }) {}

  /** Called when a connection has opened. */
  start(): void {
    if (!this.#timer.running) this.#send();
  }

  /** Called when there are new subscriptions, whose values the device has yet to send. */
  sendSoon(): void {
    const due = this.#sentAt + SHORTEST_INTERVAL;
    if (now() >= due) this.#send();
    else this.#timer.start(due);
  }

  stop(): void {
    this.#timer.stop();
    this.#sentAt = -Infinity;
  }

  #send(): void {
    const { props, line } = this.source;
    const { keepaliveTopic: topic, keepalivePayload: payload = '' } = props;
    const { connection } = line;
    if (!topic || !connection) return;
    this.#sentAt = now();
    this.#timer.start(now() + (props.keepaliveInterval ?? DEFAULT_INTERVAL));
    const send = async () => connection.send?.({ topic, value: payload, payload, format: 'text' });
    // After an answer the subscriptions are in place. A server's refusal shows in the link's status.
    line.afterAnswer(() => void send().catch(() => {}));
  }
}
