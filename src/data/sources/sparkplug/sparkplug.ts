import { Library } from '../../../core/library.js';
import { quote } from '../../../core/problem.js';
import type { PropsOf, Schema } from '../../../core/property.js';
import { LinkedSource, linkProperties, type LinkProps } from '../../connection/linked-source.js';
import { type Address, LinkedTag } from '../../connection/linked-tag.js';
import {
  conversionProperties,
  feedbackProperties,
  timingProperties,
} from '../../connection/settings.js';
import type { Protocol } from '../../protocol.js';
import { TagGroup, type TagGroupProps } from '../../tags/tag-group.js';
import { Tag, type TagProps } from '../../tags/tag.js';
import { addressMistake } from '../address.js';
import { mqttLibrary } from '../mqtt-connection.js';
import type { RebirthBackoff } from './rebirth.js';
import { sparkplugProperties, topicOf } from './settings.js';

export const sparkplugLibrary = new Library('Sparkplug', () => import('./connection.js'));

const idProperties = {
  /** The Sparkplug group id. */
  group: { type: 'string', alias: 'group-id' },
  /** The edge node id. */
  node: { type: 'string', alias: 'edge-node' },
  /** The device id. Without a device id, the metrics belong to the edge node itself. */
  device: { type: 'string', alias: 'device-id' },
} as const satisfies Schema;

const groupProperties = { ...idProperties, ...timingProperties };

const tagProperties = {
  /** The metric to read, or a template's member as `Instance/Member`. By default, the name that is written on the tag. */
  metric: { type: 'string', alias: 'topic' },
  /** The metric that the tag's commands set. Without this metric, the tag is read-only. */
  writeMetric: { type: 'string', alias: 'write-topic' },
  ...groupProperties,
  ...conversionProperties,
  ...feedbackProperties,
} as const satisfies Schema;

class SparkplugTag extends LinkedTag<TagProps & PropsOf<typeof tagProperties>> {
  static override readonly meta = { properties: { ...Tag.meta.properties, ...tagProperties } };

  protected get address(): Address {
    const { group = '', node = '', device, name = '', metric = name, writeMetric } = this.settings;
    return {
      topic: topicOf(group, node, device, metric),
      writeTopic: writeMetric && topicOf(group, node, device, writeMetric),
      livenessSettings: [{ statusTopic: topicOf(group, node, device) }],
      hasExplicitTopic: true,
      reportsMeasurement: true,
    };
  }

  override validate(): string | undefined {
    const { group, node, device } = this.settings;
    if (!group || !node)
      return 'the tag needs "group" and "node", on itself, its group or its source.';
    const invalidId = [group, node, device].find((id) => id && /[/+#\p{Cc}]/u.test(id));
    if (invalidId) return `${quote(invalidId)} is not a Sparkplug id. An id cannot hold /, + or #.`;
    return super.validate();
  }
}

class SparkplugGroup extends TagGroup<TagGroupProps & PropsOf<typeof groupProperties>> {
  static override readonly meta = {
    properties: { ...TagGroup.meta.properties, ...groupProperties },
  };
}

/** Sparkplug B edge nodes, behind an MQTT broker. */
export class SparkplugSource extends LinkedSource<
  LinkProps & PropsOf<typeof sparkplugProperties & typeof idProperties>
> {
  static override readonly meta = {
    properties: { ...linkProperties, ...sparkplugProperties, ...idProperties },
  };
  static override readonly Tag = SparkplugTag;
  static override readonly Group = SparkplugGroup;

  readonly #backoffs = new Map<string, RebirthBackoff>();

  readonly protocol: Protocol<typeof sparkplugProperties> = {
    properties: sparkplugProperties,
    connect: async (link) => {
      void mqttLibrary.preload();
      return (await sparkplugLibrary.load()).connectSparkplug(link, this.#backoffs);
    },
  };

  override validate(): string | undefined {
    return addressMistake(this.props.url, 'ws');
  }
}
