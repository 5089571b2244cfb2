import type { Schema } from '../../../core/property.js';
import { payloadForm } from '../../connection/settings.js';
import { mqttProperties } from '../mqtt-connection.js';

export const sparkplugProperties = {
  /** Of MQTT. By default it tries 5, and falls back to 3.1.1. */
  version: mqttProperties.version,
  /** How long the broker waits for a silent page, unless it sets that itself. */
  keepalive: mqttProperties.keepalive,
  /** Put in front of the client id, for a broker whose rules go by that. */
  clientIdPrefix: mqttProperties.clientIdPrefix,
  /** What the property `Quality` means, as for MQTT. `sparkplug` has Ignition's codes too, but 0 is bad. */
  qualityCodes: { ...payloadForm.qualityCodes, default: 'sparkplug' },
  /** Never asks a node for its births. Tags then have no data until it sends them anyway. */
  noRebirth: { type: 'boolean' },
} as const satisfies Schema;

/** A tag's topic here is `group/node/device/metric`, and that of a device's life has no metric. */
export const topicOf = (group: string, node: string, device = '', metric?: string): string =>
  metric === undefined
    ? [group, node, device].filter(Boolean).join('/')
    : `${group}/${node}/${device}/${metric}`;
