import { Invalid } from '../../core/convert.js';
import { quote } from '../../core/problem.js';
import { toQuality, toTime } from '../link/device-quality.js';
import { Message } from '../link/message.js';
import type { QualityCodes } from '../link/device-quality.js';
import type { Link } from '../protocol.js';

export type JsonLink = Link<{ qualityCodes?: QualityCodes }>;

/** Reads what a WebSocket or an event stream sends: one JSON message, or a list of them. */
export function receiveJson(link: JsonLink, data: string | Uint8Array): void {
  const { content, json } = new Message(data);
  if (content === '' || content === 'pong') return;
  // The text itself is not quoted, as a server may hand back a login.
  if (json instanceof Invalid)
    return link.missed(json === content ? json.reason : 'a message is not JSON.');
  for (const item of Array.isArray(json) ? json : [json])
    receiveOne(link, Object(item) as Record<string, unknown>);
}

function receiveOne(link: JsonLink, message: Record<string, unknown>): void {
  const { type, topic, payload = message.value, retained, quality: stated } = message;
  if (type === 'error') {
    const cause = typeof message.message === 'string' ? message.message : 'it gave no cause';
    return link.refuse(
      `The server refuses: ${cause.replace(/\.?$/, '.')}`,
      typeof topic === 'string' ? topic : undefined,
    );
  }
  // Among these are our own commands, from a server that hands everything on to all.
  if (
    typeof type === 'string' &&
    ['pong', 'ping', 'write', 'subscribe', 'unsubscribe', 'login'].includes(type)
  )
    return;
  if (typeof topic !== 'string') {
    return type
      ? undefined
      : link.missed('a message has no topic. Send {"topic": "…", "payload": …}.');
  }
  const quality = stated === undefined ? 'good' : toQuality(stated, link.props.qualityCodes);
  const absent = new Invalid(`the message on ${quote(topic)} has no payload.`);
  link.receive(
    topic,
    payload === undefined ? (quality instanceof Invalid ? quality : absent) : payload,
    {
      retained: retained === true,
      time: toTime(message.time),
      ...(quality instanceof Invalid ? { quality: 'bad', reason: quality.reason } : { quality }),
    },
  );
}
