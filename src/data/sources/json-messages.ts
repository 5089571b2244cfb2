import { Invalid } from '../../core/convert.js';
import { quote } from '../../core/problem.js';
import { message } from '../../i18n/message.js';
import { toQuality, toTime } from '../connection/device-quality.js';
import type { ReceivedMessage } from '../connection/received-message.js';
import { qualityCodesOf } from '../connection/quality-codes.js';
import { batchTagUpdates } from '../tags/batch-updates.js';
import type { Link } from '../protocol.js';

export type JsonLink = Link<{ qualityCodes?: string }>;

/** These types carry no reading. A server that relays everything to all clients also sends back our own commands. */
const IGNORED_TYPES: unknown[] = ['pong', 'ping', 'write', 'subscribe', 'unsubscribe', 'login'];

/** Reads a JSON message, or a list of them, from a WebSocket or an event stream. Returns true for a pong. */
export function receiveJson(link: JsonLink, { content, json }: ReceivedMessage): boolean {
  if (content === '' || content === 'pong') return content === 'pong';
  if (json instanceof Invalid) {
    // The text is not quoted, as a server may send back a login.
    link.missed(json === content ? json.reason : 'a message is not JSON.');
    return false;
  }
  const messages = [json].flat().map((item) => Object(item) as Record<string, unknown>);
  // A list is applied as one batch. A new batch starts where a topic occurs a second time.
  const batches = [new Map<unknown, Record<string, unknown>>()];
  for (const message of messages) {
    if (batches.at(-1)!.has(message.topic)) batches.push(new Map());
    batches.at(-1)!.set(message.topic, message);
  }
  for (const batch of batches)
    batchTagUpdates(() => batch.forEach((message) => receiveOne(link, message)));
  return messages.some(({ type }) => type === 'pong');
}

function receiveOne(link: JsonLink, fields: Record<string, unknown>): void {
  const { type, topic, payload = fields.value, retained, quality: reportedQuality } = fields;
  if (type === 'error') {
    const cause = typeof fields.message === 'string' ? fields.message : 'no cause was given';
    return link.refuse(
      message('The server refuses: {cause}', { cause: cause.replace(/\.?$/, '.') }),
      typeof topic === 'string' ? topic : undefined,
    );
  }
  if (IGNORED_TYPES.includes(type)) return;
  if (typeof topic !== 'string') {
    if (!type) link.missed('a message has no topic. Send {"topic": "…", "payload": …}.');
    return;
  }
  const quality =
    reportedQuality === undefined
      ? 'good'
      : toQuality(reportedQuality, qualityCodesOf(link.props.qualityCodes));
  const info = { retained: retained === true, time: toTime(fields.time) };
  const isBad = quality instanceof Invalid;
  const noPayload = isBad ? quality : new Invalid(`the message on ${quote(topic)} has no payload.`);
  const content = payload === undefined ? noPayload : payload;
  if (isBad) link.receive(topic, content, { ...info, quality: 'bad', reason: quality.reason });
  else link.receive(topic, content, { ...info, quality });
}
