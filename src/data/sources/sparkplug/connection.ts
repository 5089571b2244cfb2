import type { PropsOf } from '../../../core/property.js';
import { qualityCodesOf } from '../../connection/quality-codes.js';
import { batchTagUpdates } from '../../tags/batch-updates.js';
import type { Connection, Link } from '../../protocol.js';
import { connectMqtt } from '../mqtt-connection.js';
import { EdgeNode } from './edge-node.js';
import { RebirthBackoff } from './rebirth.js';
import { type sparkplugProperties, topicOf } from './settings.js';

function parseTopic(topic: string) {
  const [group, node, device = '', ...rest] = topic.split('/');
  return { id: `${group}/${node}`, device, metric: rest.length ? rest.join('/') : undefined };
}

const mqttTopicOf = (id: string, type: string, device: string) =>
  `spBv1.0/${id.replace('/', () => `/${type}/`)}${device && `/${device}`}`;

/**
 * Subscribes to all messages of a node, since one sequence number runs through all its devices. `#` is not
 * used, because on AWS IoT it leaves out the node's own topics.
 */
const filtersFor = (id: string) => [mqttTopicOf(id, '+', ''), mqttTopicOf(id, '+', '+')];

/** `backoffs` belongs to the source, and has an entry for each broker and node. */
export async function connectSparkplug(
  link: Link<PropsOf<typeof sparkplugProperties>>,
  backoffs: Map<string, RebirthBackoff>,
): Promise<Connection> {
  const nodes = new Map<string, EdgeNode>();
  link.signal.addEventListener('abort', () => nodes.forEach((node) => node.stop()));
  const mqtt = await connectMqtt({
    ...link,
    props: { ...link.props, qos: 0 },
    receivesCommands: true,
    receive(topic, payload, info) {
      const [, group, type = '', node, device = ''] = topic.split('/');
      // A retained birth does not show the present state.
      const edgeNode = info?.retained ? undefined : nodes.get(`${group}/${node}`);
      batchTagUpdates(() => edgeNode?.receive(type, device, payload as Uint8Array));
    },
    refuse(reason, filter) {
      const [id, node] = [...nodes].find(([key]) => filtersFor(key).includes(filter!)) ?? [];
      if (!node) return link.refuse(reason);
      node.stop();
      for (const [device, metrics] of node.subscribedMetrics) {
        for (const metric of metrics) link.refuse(reason, internalTopicOf(id!, device, metric));
      }
    },
  });

  const internalTopicOf = (id: string, device: string, metric: string | undefined) =>
    topicOf(...(id.split('/') as [string, string]), device, metric);

  const addNode = (id: string) => {
    const key = `${link.props.url} ${id}`;
    const backoff = backoffs.get(key) ?? new RebirthBackoff();
    backoffs.set(key, backoff);
    const node = new EdgeNode({
      emit: (device, metric, payload, info) =>
        link.receive(internalTopicOf(id, device, metric), payload, info),
      publish: (type, device, payload) => mqtt.publish(mqttTopicOf(id, type, device), payload),
      afterNextPingReply: (then) => link.afterNextPingReply(then),
      expectLargeMessages: () => link.expectLargeMessages(),
      qualityCodes: qualityCodesOf(link.props.qualityCodes)!,
      backoff: link.props.noRebirth ? undefined : backoff,
    });
    nodes.set(id, node);
    mqtt.subscribe(filtersFor(id));
    node.start();
    return node;
  };

  return {
    ping: () => mqtt.ping(),
    subscribe(topics) {
      for (const { id, device, metric } of topics.map(parseTopic)) {
        const node = nodes.get(id) ?? addNode(id);
        const metrics = node.subscribedMetrics.get(device) ?? new Set();
        node.subscribedMetrics.set(device, metrics.add(metric));
        node.emitCurrent(device, metric, true);
      }
    },
    unsubscribe(topics) {
      for (const { id, device, metric } of topics.map(parseTopic)) {
        const node = nodes.get(id)!;
        node.subscribedMetrics.get(device)?.delete(metric);
        if (!node.subscribedMetrics.get(device)?.size) node.subscribedMetrics.delete(device);
        if (node.subscribedMetrics.size) continue;
        node.stop();
        nodes.delete(id);
        mqtt.unsubscribe(filtersFor(id));
      }
    },
    send({ topic, value }) {
      const { id, device, metric = '' } = parseTopic(topic);
      const node = nodes.get(id);
      if (!node) throw new Error('The tag is not connected.');
      return node.command(device, metric, value);
    },
  };
}
