import { message } from '../../i18n/message.js';
import { ReceivedMessage } from '../connection/received-message.js';
import { TopicSource } from '../connection/topic-source.js';
import type { Connection, Protocol } from '../protocol.js';
import { addressMistake, toAddress } from './address.js';
import { type JsonLink, receiveJson } from './json-messages.js';

function connect(link: JsonLink): Promise<Connection> {
  const { props, credentials, signal } = link;
  const socket = new WebSocket(toAddress(props.url!, 'ws') as URL);
  let opened = false;
  let answersPings = false;
  const send = (json: object) => socket.send(JSON.stringify(json));
  const connection: Connection = {
    subscribe: (topics) => send({ type: 'subscribe', topics }),
    unsubscribe: (topics) => send({ type: 'unsubscribe', topics }),
    ping: () => send({ type: 'ping' }),
    send({ topic, value, payload, format, id, expires }) {
      if (socket.readyState !== socket.OPEN) throw new Error('The source is offline.');
      if (!answersPings && props.linkTimeout !== Infinity)
        throw new Error('The server answers no pings.');
      // JSON is inserted as text, since parsing it would round a long number in a template.
      const plain = payload === `${value}` ? value : payload;
      const body = format === 'json' ? payload : JSON.stringify(plain);
      const envelope = JSON.stringify({ type: 'write', topic, id, expires });
      socket.send(`${envelope.slice(0, -1)},"payload":${body}}`);
    },
  };
  socket.binaryType = 'arraybuffer';
  signal.addEventListener('abort', () => socket.close());
  socket.onclose = ({ code, reason }) => {
    const cause = message('The server closed the connection: {cause}.', {
      cause: reason || `code ${code}`,
    });
    // 1008 is a policy violation, and the codes from 3000 are defined by applications.
    const isRefused = code === 1008 || code >= 3000;
    if (isRefused) link.refuse(cause);
    const lostReason = opened ? 'The connection was lost.' : 'The server cannot be reached.';
    link.close(isRefused || reason ? cause : lostReason);
  };
  return new Promise((resolve) => {
    socket.onopen = () => {
      opened = true;
      const { username, password, token } = credentials;
      if (username ?? password ?? token) send({ type: 'login', username, password, token });
      // Only the server's first answer shows that the login was accepted. An open socket does not show that.
      if (props.linkTimeout === Infinity) resolve(connection);
      else connection.ping?.();
    };
    socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
      resolve(connection);
      const received = new ReceivedMessage(typeof data === 'string' ? data : new Uint8Array(data));
      const isPong = receiveJson(link, received);
      answersPings ||= isPong;
      // Values show that a server is alive, but not that it still receives our messages.
      if (isPong) link.alive();
      else if (!answersPings) link.dataReceived();
    };
  });
}

/** A WebSocket server that exchanges JSON messages. */
export class WebSocketSource extends TopicSource {
  readonly protocol: Protocol = { connect };

  override validate(): string | undefined {
    return addressMistake(this.props.url, 'ws') ?? super.validate();
  }
}
