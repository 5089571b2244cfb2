import type { Schema } from '../../../core/property.js';
import { payloadProperties } from '../../connection/settings.js';
import { mqttProperties } from '../mqtt-connection.js';

export const sparkplugProperties = {
  /** The MQTT version. By default the source tries 5, and falls back to 3.1.1. */
  version: mqttProperties.version,
  /** The MQTT keepalive: how long the broker waits for a silent page. A broker may override this time. */
  keepalive: mqttProperties.keepalive,
  /** A prefix for the client id, for a broker whose access rules depend on the id. */
  clientIdPrefix: mqttProperties.clientIdPrefix,
  /** What the property `Quality` means, as for MQTT. `sparkplug` has Ignition's codes too, but 0 is bad. */
  qualityCodes: { ...payloadProperties.qualityCodes, default: 'sparkplug' },
  /** Never asks a node for its births. Tags then have no data until the node sends its births for another reason. */
  noRebirth: { type: 'boolean' },
} as const satisfies Schema;

/** A metric's internal topic is `group/node/device/metric`. A device's online status has a topic with no metric. */
export const topicOf = (group: string, node: string, device = '', metric?: string): string =>
  metric === undefined
    ? [group, node, device].filter(Boolean).join('/')
    : `${group}/${node}/${device}/${metric}`;
