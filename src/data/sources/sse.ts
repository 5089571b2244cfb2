import { message, MessageError } from '../../i18n/message.js';
import { createParser, type EventSourceMessage } from 'eventsource-parser';
import { MAX_MESSAGE_SIZE, ReceivedMessage, TOO_LARGE } from '../connection/received-message.js';
import { isContainer } from '../connection/path.js';
import { TopicSource } from '../connection/topic-source.js';
import type { Connection, Credentials, Protocol } from '../protocol.js';
import { addressMistake, toAddress } from './address.js';
import { type JsonLink, receiveJson } from './json-messages.js';

/** With this status, a server tells its clients to stop. */
const NO_CONTENT = 204;

/** How far the stream at a URL has been read. The position is kept across connections. */
interface StreamPosition {
  readonly url: string | undefined;
  lastEventId: string;
}

async function connect(link: JsonLink, position: StreamPosition): Promise<Connection> {
  const { ok, status, headers, body } = await request(link, position);
  if (status === NO_CONTENT) {
    link.retryAfter(Infinity);
    throw new Error('The server has told this page not to connect again (status 204).');
  }
  if (!ok || !body || !/^text\/event-stream/i.test(headers.get('content-type') ?? '')) {
    const reason = ok
      ? 'The server sends no event stream.'
      : message('The server answers with status {status}.', { status: `${status}` });
    if (status < 500) link.refuse(reason);
    throw new MessageError(reason);
  }
  link.alive();
  read(body, link, position).then(
    () => link.close('The server ended the stream.'),
    () => link.close('The connection was lost.'),
  );
  return {};
}

/** Uses `fetch`, since `EventSource` cannot log in, hides keepalive comments, and gives no cause for a failure. */
async function request(link: JsonLink, { lastEventId }: StreamPosition): Promise<Response> {
  const get = (extraHeaders?: Record<string, string>) =>
    fetch(toAddress(link.props.url!, 'http') as URL, {
      headers: { Accept: 'text/event-stream', ...authorization(link.credentials), ...extraHeaders },
      cache: 'no-store',
      signal: link.signal,
    });
  // A server on another origin may not allow the header. The stream then starts without the missed events.
  const response = lastEventId
    ? get({ 'Last-Event-ID': asBytes(lastEventId) }).catch(() => get())
    : get();
  return response.catch(() => Promise.reject(new Error('The server cannot be reached.')));
}

async function read(
  body: ReadableStream<Uint8Array>,
  link: JsonLink,
  position: StreamPosition,
): Promise<void> {
  const parser = createParser({
    maxBufferSize: 2 * MAX_MESSAGE_SIZE,
    onEvent(event) {
      position.lastEventId = event.id ?? position.lastEventId;
      receiveEvent(link, event);
    },
    onRetry: (wait) => link.retryAfter(wait),
    onError({ type }) {
      if (type !== 'max-buffer-size-exceeded') return;
      link.missed(TOO_LARGE.reason);
      link.close('The server sent a message larger than 1 MB.');
    },
  });
  const reader = body.getReader();
  const decoder = new TextDecoder();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    link.alive();
    parser.feed(decoder.decode(chunk.value, { stream: true }));
  }
}

/** An event's name is its topic, unless the data names a topic. An event that no tag reads thus affects no tag. */
function receiveEvent(link: JsonLink, { event = 'message', data }: EventSourceMessage): void {
  const received = new ReceivedMessage(data);
  const isUnnamed = event === 'message' || received.content === TOO_LARGE;
  if (isUnnamed || [received.json].flat().some(namesItsTopic)) receiveJson(link, received);
  else link.receive(event, data);
}

const namesItsTopic = (json: unknown) =>
  isContainer(json) && (typeof json.topic === 'string' || json.type === 'error');

/** Encodes text as UTF-8 with one character for each byte, as a header requires. */
const asBytes = (text: string): string =>
  Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join('');

function authorization({ username, password = '', token }: Credentials): Record<string, string> {
  if (token) return { Authorization: `Bearer ${token}` };
  if (username === undefined) return {};
  return { Authorization: `Basic ${btoa(asBytes(`${username}:${password}`))}` };
}

/** A stream of server-sent events. It carries no commands. */
export class EventStreamSource extends TopicSource {
  #position: StreamPosition | undefined;

  readonly protocol: Protocol = {
    connect: (link) => {
      const { url } = link.props;
      if (this.#position?.url !== url) this.#position = { url, lastEventId: '' };
      return connect(link, this.#position!);
    },
  };

  override validate(): string | undefined {
    if (this.props.keepaliveTopic)
      return 'an event stream sends nothing, so it takes no keepalive-topic.';
    return addressMistake(this.props.url, 'http') ?? super.validate();
  }
}
