import type { ErrorWithSubackPacket, IClientOptions, MqttClient } from 'mqtt';
import { now, Timer } from '../../core/clock.js';
import { Invalid } from '../../core/convert.js';
import { Library } from '../../core/library.js';
import { quote } from '../../core/problem.js';
import type { PropsOf, Schema } from '../../core/property.js';
import { message, MessageError } from '../../i18n/message.js';
import type { Connection, Link } from '../protocol.js';
import { toAddress } from './address.js';
import { Pinger } from './mqtt-pinger.js';

// This build of MQTT.js needs no Node modules, whatever a bundler's settings.
export const mqttLibrary = new Library('MQTT', () => import('mqtt/dist/mqtt.esm'));

/** Control characters and lone surrogates, for which a broker may drop the connection. */
export const NOT_IN_MQTT_TEXT = /[\p{Cc}\p{Cs}]/u;
const MAX_PREFIX_LENGTH = 100;

function checkPrefix(text: string): Invalid | undefined {
  if (text.length <= MAX_PREFIX_LENGTH && !NOT_IN_MQTT_TEXT.test(text)) return undefined;
  return new Invalid(
    `the prefix has more than ${MAX_PREFIX_LENGTH} characters, or a control character.`,
  );
}

export const mqttProperties = {
  /** The MQTT version. By default the source tries 5, and falls back to 3.1.1. */
  version: { type: 'enum', values: ['3.1.1', '5', '5.0'] },
  /** The QoS of commands. Above 0, a broker may keep a command for an offline device, or deliver it twice. */
  qos: { type: 'number', min: 0, max: 2, whole: true, default: 0 },
  /** The MQTT keepalive: how long the broker waits for a silent page. A broker may override this time. */
  keepalive: { type: 'timeout', default: 60_000, min: 1000 },
  /** A prefix for the client id, for a broker whose access rules depend on the id. */
  clientIdPrefix: { type: 'string', default: '', check: checkPrefix },
} as const satisfies Schema;

export interface MqttLink extends Link<PropsOf<typeof mqttProperties>> {
  /** True if other screens' commands are to be received too. */
  readonly receivesCommands?: boolean;
}

export interface MqttConnection extends Required<Omit<Connection, 'send'>> {
  publish(topic: string, payload: Uint8Array): Promise<void>;
}

/** AWS IoT accepts at most this many topics in one packet. */
const TOPICS_PER_REQUEST = 8;
/**
 * Under MQTT 5 a command has this user property, so that no screen takes it for a reading. The property holds
 * the topic, since some devices copy a command's properties to their reply.
 */
const COMMAND_PROPERTY = 'cgi-command';
/** Under MQTT 5, a broker drops a command that it could not pass on within this time. */
const EXPIRY_SECONDS = 2;

/** How long a broker has to answer MQTT 5, before 3.1.1 is tried in its place. */
const MQTT_5_TIMEOUT = 4000;
const UNSUPPORTED_VERSION = 0x84;
/** Under 3.1.1, mosquitto also gives this code for a keepalive that is too long. */
const BAD_CLIENT_ID = [2, 0x85];

type CauseOf = (code: number) => string;
type Mqtt = (typeof import('mqtt/dist/mqtt.esm'))['default'];
/** The protocol level, in which 4 means MQTT 3.1.1. */
type Version = 4 | 5;

/** The version of each broker, by URL, once it has accepted or explicitly refused MQTT 5. */
const knownVersions = new Map<string | undefined, Version>();

export async function connectMqtt(link: MqttLink): Promise<MqttConnection> {
  const { default: mqtt } = await mqttLibrary.load();
  link.signal.throwIfAborted();
  const { version, url } = link.props;
  const fixedVersion = version && (version === '3.1.1' ? 4 : 5);
  const firstVersion = fixedVersion ?? knownVersions.get(url) ?? 5;
  return new Promise((resolve) => {
    const fallBack = () => connectClient(mqtt, link, 4, resolve);
    const mayFallBack = !fixedVersion && firstVersion === 5;
    connectClient(mqtt, link, firstVersion, resolve, mayFallBack ? fallBack : undefined);
  });
}

/** Each attempt gets a new client, so that no queue and no session outlives a connection. */
function connectClient(
  mqtt: Mqtt,
  link: MqttLink,
  version: Version,
  onConnect: (connection: MqttConnection) => void,
  fallBack?: () => void,
): void {
  const causeOf: CauseOf = (code) =>
    (mqtt.ReasonCodes as Record<number, string>)[code] ?? `code ${code}`;
  const client = mqtt.connect(optionsFor(link, version));
  const echoes = new EchoFilter();
  const pinger = new Pinger(() => {
    client.sendPing();
    flush(client);
  });
  let stage: 'connecting' | 'reached' | 'connected' | 'ended' = 'connecting';
  const end = () => {
    stage = 'ended';
    fallbackTimer.stop();
    pinger.stop();
    client.end(true);
  };
  // An old broker may also close the socket or stay silent. If the broker has accepted MQTT 5 before, that is a
  // link failure.
  const mayBeOldBroker = fallBack && !knownVersions.has(link.props.url);
  const tryOlderVersion = () => {
    end();
    fallBack?.();
  };
  const fallbackTimer = new Timer(tryOlderVersion);
  link.signal.addEventListener('abort', end);
  client.stream.once('connect', () => {
    if (stage !== 'connecting') return;
    stage = 'reached';
    if (mayBeOldBroker) fallbackTimer.start(now() + MQTT_5_TIMEOUT);
  });
  client.once('connect', ({ properties }) => {
    stage = 'connected';
    pinger.start(properties?.serverKeepAlive ?? client.options.keepalive ?? 0);
    if (version === 5) knownVersions.set(link.props.url, 5);
    fallbackTimer.stop();
    onConnect(connectionOf(client, link, { echoes, pinger, causeOf }));
  });
  client.on('message', (topic, payload, { retain, properties }) => {
    if (!link.receivesCommands && properties?.userProperties?.[COMMAND_PROPERTY] === topic) return;
    if (retain || !echoes.consumeEcho(topic, payload))
      link.receive(topic, payload, { retained: retain });
  });
  client.on('packetreceive', (packet) => {
    if (packet.cmd === 'pingresp') {
      echoes.dropExpired();
      if (pinger.consumeAnswer()) link.alive();
    }
    const code = packet.cmd === 'connack' && (packet.reasonCode ?? packet.returnCode);
    if (!code || stage === 'ended') return;
    // MQTT 5 has no refusal code below 0x80, so such a code comes from an old broker.
    if (fallBack && (code < 0x80 || code === UNSUPPORTED_VERSION)) {
      knownVersions.set(link.props.url, 4);
      return tryOlderVersion();
    }
    const id = BAD_CLIENT_ID.includes(code)
      ? 'The broker refused the connection: {cause}. Check client-id-prefix and keepalive against its rules.'
      : 'The broker refused the connection: {cause}.';
    const reason = message(id, { cause: causeOf(code) });
    link.refuse(reason);
    link.close(reason);
  });
  client.on('disconnect', ({ reasonCode }) =>
    link.close(
      reasonCode
        ? message('The broker closed the connection: {cause}.', { cause: causeOf(reasonCode) })
        : 'The broker closed the connection.',
    ),
  );
  client.on('close', () => {
    if (stage === 'reached' && mayBeOldBroker) tryOlderVersion();
    else if (stage === 'connected') link.close('The connection was lost.');
    else if (stage !== 'ended') link.close('The broker cannot be reached.');
  });
}

function optionsFor({ props, credentials, id }: MqttLink, version: Version): IClientOptions {
  const address = toAddress(props.url!, 'ws') as URL;
  const password = credentials.password ?? credentials.token;
  return {
    protocol: 'ws',
    hostname: address.hostname,
    transformWsUrl: () => address.href,
    protocolVersion: version,
    clientId: props.clientIdPrefix + id,
    username: credentials.username ?? (password === undefined ? undefined : ''),
    password,
    clean: true,
    reconnectPeriod: 0,
    resubscribe: false,
    queueQoSZero: false,
    keepalive:
      props.keepalive === Infinity ? 0 : Math.min(65_535, Math.ceil(props.keepalive / 1000)),
    // `Pinger` sends the pings. The library's own timer is a worker, which a strict Content Security Policy
    // forbids.
    timerVariant: { set: () => 0, clear: () => {} },
    log: () => {},
  };
}

/**
 * Writes buffered data now. The library would wait for a timer, which a hidden tab delays and a closing
 * tab never runs.
 */
function flush({ stream }: MqttClient): void {
  while (stream.writableCorked) stream.uncork();
}

function splitIntoRequests(topics: string[]): string[][] {
  return Array.from({ length: Math.ceil(topics.length / TOPICS_PER_REQUEST) }, (_, i) =>
    topics.slice(i * TOPICS_PER_REQUEST, (i + 1) * TOPICS_PER_REQUEST),
  );
}

function connectionOf(
  client: MqttClient,
  link: MqttLink,
  { echoes, pinger, causeOf }: { echoes: EchoFilter; pinger: Pinger; causeOf: CauseOf },
): MqttConnection {
  const subscribed = new Set<string>();
  const isMqtt5 = client.options.protocolVersion === 5;
  return {
    relaysCommands: !isMqtt5,
    subscribe(topics) {
      for (const topic of topics) subscribed.add(topic);
      for (const batch of splitIntoRequests(topics)) {
        client.subscribe(batch, { qos: 0 }, (error) => {
          const granted = (error as ErrorWithSubackPacket | null)?.packet?.granted as
            number[] | undefined;
          granted?.forEach((code, i) => {
            if (code < 0x80) return;
            const reason = isMqtt5
              ? message('The broker refused the subscription: {cause}.', { cause: causeOf(code) })
              : message('The broker refused the subscription.');
            link.refuse(reason, batch[i]);
          });
        });
      }
    },
    unsubscribe(topics) {
      for (const topic of topics) subscribed.delete(topic);
      for (const batch of splitIntoRequests(topics)) client.unsubscribe(batch, () => {});
    },
    ping: () => pinger.ping(),
    publish(topic, payload) {
      if (!client.connected) throw new Error('The source is offline.');
      if (!isMqtt5 && subscribed.has(topic)) echoes.expect(topic, payload);
      const qos = link.props.qos as 0 | 1 | 2;
      const properties = {
        userProperties: { [COMMAND_PROPERTY]: topic },
        messageExpiryInterval: EXPIRY_SECONDS,
      };
      const acknowledged = new Promise<void>((resolve, reject) => {
        client.publish(topic, payload as never, { qos, retain: false, properties }, (error) => {
          if (!error) return resolve();
          // After a lost connection, it is unknown whether the command arrived, so it is not refused.
          if (!/^Publish (error|refused): /.test(error.message)) return;
          const cause = error.message.replace(/^.*?: /, '');
          const reason = message('The broker refused a command to {topic}: {cause}.', {
            topic: quote(topic),
            cause,
          });
          link.refuse(reason);
          reject(new MessageError(reason));
        });
      });
      flush(client);
      return acknowledged;
    },
  };
}

/** After this long on a working link, the echo has arrived or the broker has dropped the command. */
const ECHO_TIMEOUT = 5000;

/** Recognizes our own commands when the broker sends them back. MQTT 3.1.1 does not mark them. */
class EchoFilter {
  #expected: { topic: string; payload: Uint8Array; sentAt: number }[] = [];

  expect(topic: string, payload: Uint8Array): void {
    this.#expected.push({ topic, payload, sentAt: now() });
  }

  /** Whether a message is the echo of a command. Each command is echoed only once. */
  consumeEcho(topic: string, payload: Uint8Array): boolean {
    const index = this.#expected.findIndex(
      (sent) =>
        sent.topic === topic &&
        sent.payload.length === payload.length &&
        sent.payload.every((byte, i) => byte === payload[i]),
    );
    if (index >= 0) this.#expected.splice(index, 1);
    return index >= 0;
  }

  /** Called when the broker has answered a ping. */
  dropExpired(): void {
    this.#expected = this.#expected.filter(({ sentAt }) => now() - sentAt < ECHO_TIMEOUT);
  }
}
