import { message } from '../../i18n/message.js';
import { ReceivedMessage } from '../connection/message.js';
import { TopicSource } from '../connection/topic-source.js';
import type { Connection, Protocol } from '../protocol.js';
import { addressMistake, toAddress } from './address.js';
import { type JsonLink, receiveJson } from './json-messages.js';

function connect(link: JsonLink): Promise<Connection> {
  const { props, credentials, signal } = link;
  const socket = new WebSocket(toAddress(props.url!, 'ws') as URL);
  let [opened, answers] = [false, false];
  const send = (json: object) => socket.send(JSON.stringify(json));
  const connection: Connection = {
    subscribe: (topics) => send({ type: 'subscribe', topics }),
    unsubscribe: (topics) => send({ type: 'unsubscribe', topics }),
    ping: () => send({ type: 'ping' }),
    send({ topic, value, payload, format, id, expires }) {
      if (socket.readyState !== socket.OPEN) throw new Error('The source is offline.');
      if (!answers && props.linkTimeout !== Infinity)
        throw new Error('The server answers no pings.');
      // JSON goes in as it is, since parsing it would round a long number in a template.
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
    // These are the codes for a breach of policy, and those that applications choose.
    const refused = code === 1008 || code >= 3000;
    if (refused) link.refuse(cause);
    const silent = opened ? 'The connection was lost.' : 'The server cannot be reached.';
    link.close(refused || reason ? cause : silent);
  };
  return new Promise((resolve) => {
    socket.onopen = () => {
      opened = true;
      const { username, password, token } = credentials;
      if (username ?? password ?? token) send({ type: 'login', username, password, token });
      // An open socket does not show that the server has let us in. Its first answer does.
      if (props.linkTimeout === Infinity) resolve(connection);
      else connection.ping?.();
    };
    socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
      resolve(connection);
      const received = new ReceivedMessage(typeof data === 'string' ? data : new Uint8Array(data));
      const pong = receiveJson(link, received);
      answers ||= pong;
      // Values show that a server lives, but not that it still listens.
      if (pong) link.alive();
      else if (!answers) link.heard();
    };
  });
}

/** A WebSocket server that speaks in JSON messages. */
export class WebSocketSource extends TopicSource {
  readonly protocol: Protocol = { connect };

  override validate(): string | undefined {
    return addressMistake(this.props.url, 'ws') ?? super.validate();
  }
}
