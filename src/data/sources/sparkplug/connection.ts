import type { PropsOf, Schema } from '../../../core/property.js';
import { asOneMoment } from '../../moment.js';
import type { Connection, Link } from '../../protocol.js';
import { connectMqtt, mqttProperties } from '../mqtt-connection.js';
import { EdgeNode } from './edge-node.js';

export const sparkplugProperties = {
  /** Of MQTT. By default it tries 5, and falls back to 3.1.1. */
  version: mqttProperties.version,
  /** Never asks a node for its births. Tags then have no data until it sends them anyway. */
  noRebirth: { type: 'boolean' },
} as const satisfies Schema;

/** A tag's topic here is `group/node/device/metric`, and that of a device's life has no metric. */
export const topicOf = (group: string, node: string, device = '', metric?: string): string =>
  metric === undefined
    ? [group, node, device].filter(Boolean).join('/')
    : `${group}/${node}/${device}/${metric}`;

function partsOf(topic: string) {
  const [group, node, device = '', ...rest] = topic.split('/');
  return { id: `${group}/${node}`, device, metric: rest.length ? rest.join('/') : undefined };
}

const onWire = (id: string, type: string, device: string) =>
  `spBv1.0/${id.replace('/', () => `/${type}/`)}${device && `/${device}`}`;

/** All of a node, since one sequence runs through the messages of all its devices. */
const filterFor = (id: string) => onWire(id, '+', '#');

export async function connectSparkplug(
  link: Link<PropsOf<typeof sparkplugProperties>>,
): Promise<Connection> {
  const nodes = new Map<string, EdgeNode>();
  link.signal.addEventListener('abort', () => nodes.forEach((node) => node.stop()));
  const mqtt = await connectMqtt({
    ...link,
    props: { ...link.props, qos: 0 },
    receive(topic, payload, info) {
      const [, group, type = '', node, device = ''] = topic.split('/');
      // A stored birth says nothing of now.
      const known = info?.retained ? undefined : nodes.get(`${group}/${node}`);
      asOneMoment(() => known?.receive(type, device, payload as Uint8Array));
    },
    refuse(reason, filter) {
      const [id, node] = [...nodes].find(([key]) => filterFor(key) === filter) ?? [];
      if (!node) return link.refuse(reason);
      node.stop();
      for (const [device, metrics] of node.wanted) {
        for (const metric of metrics) link.refuse(reason, nameOf(id!, device, metric));
      }
    },
  });

  const nameOf = (id: string, device: string, metric: string | undefined) =>
    topicOf(...(id.split('/') as [string, string]), device, metric);

  const follow = (id: string) => {
    const node = new EdgeNode({
      tell: (device, metric, payload, info) =>
        link.receive(nameOf(id, device, metric), payload, info),
      publish: (type, device, payload) => mqtt.publish(onWire(id, type, device), payload),
      mayAskForRebirth: !link.props.noRebirth,
    });
    nodes.set(id, node);
    mqtt.subscribe([filterFor(id)]);
    node.start();
    return node;
  };

  return {
    ping: () => mqtt.ping(),
    subscribe(topics) {
      for (const { id, device, metric } of topics.map(partsOf)) {
        const node = nodes.get(id) ?? follow(id);
        node.wanted.set(device, (node.wanted.get(device) ?? new Set()).add(metric));
        node.repeat(device, metric, true);
      }
    },
    unsubscribe(topics) {
      for (const { id, device, metric } of topics.map(partsOf)) {
        const node = nodes.get(id)!;
        node.wanted.get(device)?.delete(metric);
        if (!node.wanted.get(device)?.size) node.wanted.delete(device);
        if (node.wanted.size) continue;
        node.stop();
        nodes.delete(id);
        mqtt.unsubscribe([filterFor(id)]);
      }
    },
    send({ topic, value }) {
      const { id, device, metric = '' } = partsOf(topic);
      const node = nodes.get(id);
      if (!node) throw new Error('The tag is not connected.');
      return node.command(device, metric, value);
    },
  };
}
