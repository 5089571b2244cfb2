import { createParser } from 'eventsource-parser';
import { MAX_MESSAGE, TOO_LARGE } from '../link/message.js';
import { TopicSource } from '../link/topic-source.js';
import type { Connection, Credentials, Protocol } from '../protocol.js';
import { addressMistake, toAddress } from './address.js';
import { type JsonLink, receiveJson } from './json-messages.js';

/** By `fetch`, since `EventSource` can't log in, hides keepalive comments, and gives no cause. */
async function connect(link: JsonLink): Promise<Connection> {
  const response = await fetch(toAddress(link.props.url!, 'http') as URL, {
    headers: { Accept: 'text/event-stream', ...authorization(link.credentials) },
    cache: 'no-store',
    signal: link.signal,
  }).catch(() => Promise.reject(new Error('The server cannot be reached.')));
  const { ok, status, headers, body } = response;
  if (!ok || !body || !/^text\/event-stream/i.test(headers.get('content-type') ?? '')) {
    const reason = ok
      ? 'The server sends no event stream.'
      : `The server answers with status ${status}.`;
    if (status < 500) link.refuse(reason);
    throw new Error(reason);
  }
  link.alive();
  read(body, link).then(
    () => link.close('The server ended the stream.'),
    () => link.close('The connection was lost.'),
  );
  return {};
}

async function read(body: ReadableStream<Uint8Array>, link: JsonLink): Promise<void> {
  const parser = createParser({
    maxBufferSize: 2 * MAX_MESSAGE,
    onEvent: ({ data }) => receiveJson(link, data),
    onError({ type }) {
      if (type !== 'max-buffer-size-exceeded') return;
      link.missed(TOO_LARGE.reason);
      link.close('The server sent a message larger than 1 MB.');
    },
  });
  const [reader, decoder] = [body.getReader(), new TextDecoder()];
  for (let chunk; !(chunk = await reader.read()).done;) {
    link.alive();
    parser.feed(decoder.decode(chunk.value, { stream: true }));
  }
}

function authorization({ username, password = '', token }: Credentials): Record<string, string> {
  if (token) return { Authorization: `Bearer ${token}` };
  if (username === undefined) return {};
  const bytes = new TextEncoder().encode(`${username}:${password}`);
  return { Authorization: `Basic ${btoa(String.fromCharCode(...bytes))}` };
}

/** A stream of server-sent events. It carries no commands. */
export class EventStreamSource extends TopicSource {
  readonly protocol: Protocol = { connect };

  override validate(): string | undefined {
    return addressMistake(this.props.url, 'http') ?? super.validate();
  }
}
