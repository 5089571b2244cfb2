import { quote } from '../../core/problem.js';
import type { PropsOf } from '../../core/property.js';
import { TopicSource, type TopicSourceProps } from '../connection/topic-source.js';
import type { Protocol } from '../protocol.js';
import { addressMistake } from './address.js';
import { connectMqtt, mqttProperties, NOT_IN_MQTT_TEXT } from './mqtt-connection.js';

const protocol: Protocol<typeof mqttProperties> = {
  properties: mqttProperties,
  async connect(link) {
    const connection = await connectMqtt(link);
    return {
      ...connection,
      send: ({ topic, payload }) => connection.publish(topic, new TextEncoder().encode(payload)),
    };
  },
};

/** An MQTT broker, reached over WebSocket. */
export class MqttSource extends TopicSource<TopicSourceProps & PropsOf<typeof mqttProperties>> {
  static override readonly meta = {
    properties: { ...TopicSource.meta.properties, ...mqttProperties },
  };

  readonly protocol = protocol;

  override validate(): string | undefined {
    return addressMistake(this.props.url, 'ws') ?? super.validate();
  }

  /** A broker would close the whole connection for an invalid topic. */
  override topicMistake(topic: string): string | undefined {
    if (/[+#]/.test(topic)) return `the topic ${quote(topic)} has a wildcard. Name one topic.`;
    if (/^\$(share|queue)\//.test(topic)) {
      return `${quote(topic)} is a shared subscription. The broker gives each of its messages to only one screen, so the others would miss values. Name the topic itself.`;
    }
    const isInvalid = NOT_IN_MQTT_TEXT.test(topic) || topic.length > 16_000;
    return isInvalid
      ? `${quote(topic)} is too long for a topic, or has a control character.`
      : undefined;
  }
}
