import type { ErrorWithSubackPacket, IClientOptions, MqttClient } from 'mqtt';
import { now, Timer } from '../../core/clock.js';
import { Invalid } from '../../core/convert.js';
import { Library } from '../../core/library.js';
import { quote } from '../../core/problem.js';
import type { PropsOf, Schema } from '../../core/property.js';
import { message, MessageError } from '../../i18n/message.js';
import type { Connection, Link } from '../protocol.js';
import { toAddress } from './address.js';
import { Echoes } from './echoes.js';
import { Pinger } from './mqtt-pinger.js';

// This build needs nothing of Node's, whatever a bundler's settings.
export const mqttLibrary = new Library('MQTT', () => import('mqtt/dist/mqtt.esm'));

/** Control characters and lone surrogates, for which a broker may drop the connection. */
export const NOT_IN_MQTT_TEXT = /[\p{Cc}\p{Cs}]/u;
const LONGEST_PREFIX = 100;

function checkPrefix(text: string): Invalid | undefined {
  if (text.length <= LONGEST_PREFIX && !NOT_IN_MQTT_TEXT.test(text)) return undefined;
  return new Invalid(`it has more than ${LONGEST_PREFIX} characters, or a control character.`);
}

export const mqttProperties = {
  /** Of MQTT. By default it tries 5, and falls back to 3.1.1. */
  version: { type: 'enum', values: ['3.1.1', '5', '5.0'] },
  /** Of commands. Above 0, a broker may keep one for a device that is away, or deliver it twice. */
  qos: { type: 'number', min: 0, max: 2, whole: true, default: 0 },
  /** How long the broker waits for a silent page, unless it sets that itself. */
  keepalive: { type: 'timeout', default: 60_000, min: 1000 },
  /** Put in front of the client id, for a broker whose rules go by that. */
  clientIdPrefix: { type: 'string', default: '', check: checkPrefix },
} as const satisfies Schema;

export interface MqttLink extends Link<PropsOf<typeof mqttProperties>> {
  /** True if other screens' commands are to be received too. */
  readonly hearsCommands?: boolean;
}

export interface MqttConnection extends Required<Omit<Connection, 'send'>> {
  publish(topic: string, payload: Uint8Array): Promise<void>;
}

/** The most that AWS IoT takes in one packet. */
const TOPICS_PER_REQUEST = 8;
/**
 * Under MQTT 5 a command has this user property, so that no screen takes it for a reading. It holds
 * the topic, since some devices copy a command's properties to their reply.
 */
const COMMAND_MARK = 'cgi-command';
/** Under MQTT 5, a broker drops a command that it could not pass on within this. */
const EXPIRY_SECONDS = 2;

/** How long a broker has to answer MQTT 5, before 3.1.1 is tried in its place. */
const MQTT_5_ANSWER = 4000;
const UNSUPPORTED_VERSION = 0x84;
/** Under 3.1.1, mosquitto also gives this code for a keepalive that is too long. */
const BAD_CLIENT_ID = [2, 0x85];

type CauseOf = (code: number) => string;
type Mqtt = (typeof import('mqtt/dist/mqtt.esm'))['default'];
/** As the protocol numbers them: 4 is 3.1.1. */
type Version = 4 | 5;

/** By address, the version of each broker that has accepted MQTT 5, or has said that it does not speak that. */
const knownVersions = new Map<string | undefined, Version>();

export async function connectMqtt(link: MqttLink): Promise<MqttConnection> {
  const { default: mqtt } = await mqttLibrary.load();
  link.signal.throwIfAborted();
  const { version, url } = link.props;
  const fixed = version && (version === '3.1.1' ? 4 : 5);
  const first = fixed ?? knownVersions.get(url) ?? 5;
  return new Promise((resolve) => {
    const fallBack = () => dial(mqtt, link, 4, resolve);
    dial(mqtt, link, first, resolve, fixed || first === 4 ? undefined : fallBack);
  });
}

/** One client for each attempt, so that nothing of it outlives the link: no queue and no session. */
function dial(
  mqtt: Mqtt,
  link: MqttLink,
  version: Version,
  onConnect: (connection: MqttConnection) => void,
  fallBack?: () => void,
): void {
  const causeOf: CauseOf = (code) =>
    (mqtt.ReasonCodes as Record<number, string>)[code] ?? `code ${code}`;
  const client = mqtt.connect(optionsFor(link, version));
  const echoes = new Echoes();
  const pinger = new Pinger(() => {
    client.sendPing();
    flush(client);
  });
  let stage: 'dialling' | 'reached' | 'connected' | 'ended' = 'dialling';
  const end = () => {
    stage = 'ended';
    unanswered.stop();
    pinger.stop();
    client.end(true);
  };
  // An old broker may also hang up or say nothing. From one that has spoken MQTT 5, that is a failing link.
  const mayBeOld = fallBack && !knownVersions.has(link.props.url);
  const tryOlder = () => {
    end();
    fallBack?.();
  };
  const unanswered = new Timer(tryOlder);
  link.signal.addEventListener('abort', end);
  client.stream.once('connect', () => {
    if (stage !== 'dialling') return;
    stage = 'reached';
    if (mayBeOld) unanswered.start(now() + MQTT_5_ANSWER);
  });
  client.once('connect', ({ properties }) => {
    stage = 'connected';
    pinger.start(properties?.serverKeepAlive ?? client.options.keepalive ?? 0);
    if (version === 5) knownVersions.set(link.props.url, 5);
    unanswered.stop();
    onConnect(connectionOf(client, link, { echoes, pinger, causeOf }));
  });
  client.on('message', (topic, payload, { retain, properties }) => {
    if (!link.hearsCommands && properties?.userProperties?.[COMMAND_MARK] === topic) return;
    if (retain || !echoes.take(topic, payload)) link.receive(topic, payload, { retained: retain });
  });
  client.on('packetreceive', (packet) => {
    if (packet.cmd === 'pingresp') {
      echoes.forgetOld();
      if (pinger.takeAnswer()) link.alive();
    }
    const code = packet.cmd === 'connack' && (packet.reasonCode ?? packet.returnCode);
    if (!code || stage === 'ended') return;
    // MQTT 5 has no code for a refusal below 0x80, so such a one is from an old broker.
    if (fallBack && (code < 0x80 || code === UNSUPPORTED_VERSION)) {
      knownVersions.set(link.props.url, 4);
      return tryOlder();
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
    if (stage === 'reached' && mayBeOld) tryOlder();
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
    // We ping ourselves. The library's own timer is a worker that a strict policy forbids.
    timerVariant: { set: () => 0, clear: () => {} },
    log: () => {},
  };
}

/** The library would wait for a timer, which a hidden tab delays and a closing one never runs. */
function flush({ stream }: MqttClient): void {
  while (stream.writableCorked) stream.uncork();
}

function inRequests(topics: string[]): string[][] {
  return Array.from({ length: Math.ceil(topics.length / TOPICS_PER_REQUEST) }, (_, i) =>
    topics.slice(i * TOPICS_PER_REQUEST, (i + 1) * TOPICS_PER_REQUEST),
  );
}

function connectionOf(
  client: MqttClient,
  link: MqttLink,
  { echoes, pinger, causeOf }: { echoes: Echoes; pinger: Pinger; causeOf: CauseOf },
): MqttConnection {
  const subscribed = new Set<string>();
  const v5 = client.options.protocolVersion === 5;
  return {
    relaysCommands: !v5,
    subscribe(topics) {
      for (const topic of topics) subscribed.add(topic);
      for (const some of inRequests(topics)) {
        client.subscribe(some, { qos: 0 }, (error) => {
          const granted = (error as ErrorWithSubackPacket | null)?.packet?.granted as
            number[] | undefined;
          granted?.forEach((code, i) => {
            if (code < 0x80) return;
            const reason = v5
              ? message('The broker refused the subscription: {cause}.', { cause: causeOf(code) })
              : message('The broker refused the subscription.');
            link.refuse(reason, some[i]);
          });
        });
      }
    },
    unsubscribe(topics) {
      for (const topic of topics) subscribed.delete(topic);
      for (const some of inRequests(topics)) client.unsubscribe(some, () => {});
    },
    ping: () => pinger.ping(),
    publish(topic, payload) {
      if (!client.connected) throw new Error('The source is offline.');
      if (!v5 && subscribed.has(topic)) echoes.expect(topic, payload);
      const qos = link.props.qos as 0 | 1 | 2;
      const properties = {
        userProperties: { [COMMAND_MARK]: topic },
        messageExpiryInterval: EXPIRY_SECONDS,
      };
      const acknowledged = new Promise<void>((resolve, reject) => {
        client.publish(topic, payload as never, { qos, retain: false, properties }, (error) => {
          if (!error) return resolve();
          // A link that is lost says nothing of whether the command arrived.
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
