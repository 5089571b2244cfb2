import type { CoreObject } from '../../core/core-object.js';
import type { PropsOf, Schema } from '../../core/property.js';
import type { Protocol } from '../protocol.js';
import { sources } from '../tags/source.js';
import { ownersOf, TagGroup, type TagGroupProps } from '../tags/tag-group.js';
import { Tag, type TagProps } from '../tags/tag.js';
import { keepaliveProperties } from './keepalive-sender.js';
import { LinkedSource, linkProperties, type LinkProps } from './linked-source.js';
import { type Address, LinkedTag } from './linked-tag.js';
import { matchOf } from './payload-paths.js';
import {
  conversionProperties,
  feedbackProperties,
  payloadProperties,
  topicProperties,
  type LivenessSettings,
  livenessProperties,
  timingProperties,
} from './settings.js';

const tagProperties = {
  ...topicProperties,
  ...conversionProperties,
  ...feedbackProperties,
  ...timingProperties,
  ...payloadProperties,
};

const groupProperties = {
  /** The topic of the group's tags. In a JSON payload, each tag is found by its name or its path. */
  topic: { type: 'string' },
  ...livenessProperties,
  ...timingProperties,
  ...payloadProperties,
} as const satisfies Schema;

const sourceProperties = { ...livenessProperties, ...payloadProperties, ...keepaliveProperties };

export type TopicSourceProps = LinkProps & PropsOf<typeof sourceProperties>;

class TopicTag extends LinkedTag<TagProps & PropsOf<typeof tagProperties>> {
  static override readonly meta = { properties: { ...Tag.meta.properties, ...tagProperties } };

  protected get address(): Address {
    const { topic, path, listPath, writeTopic, name = '' } = this.settings;
    const readTopic = topic ?? this.fullName ?? '';
    const livenessSettings = ownersOf(this)
      .map((owner) => livenessSettingsOf(owner, readTopic))
      .filter((settings) => settings !== undefined);
    return {
      topic: readTopic,
      writeTopic,
      livenessSettings,
      field: topic && !this.props.topic ? [name] : undefined,
      hasExplicitTopic: !!(topic ?? path ?? listPath),
    };
  }
}

/** The liveness settings that a group or a source gives to a tag on some topic. */
function livenessSettingsOf(owner: CoreObject, topic: string): LivenessSettings | undefined {
  const { statusTopic, statusValue, statusPath, heartbeatTopic, heartbeatTimeout } =
    owner.props as LivenessSettings;
  if (!(statusTopic ?? heartbeatTopic)) return undefined;
  const match =
    [statusTopic, heartbeatTopic].includes(topic) && matchOf([owner, ...ownersOf(owner)]);
  const shared = match ? { topic, match } : undefined;
  return { statusTopic, statusValue, statusPath, heartbeatTopic, heartbeatTimeout, shared };
}

class TopicGroup extends TagGroup<TagGroupProps & PropsOf<typeof groupProperties>> {
  static override readonly meta = {
    properties: { ...TagGroup.meta.properties, ...groupProperties },
  };

  override validate(): string | undefined {
    return livenessMistake(this.props, ownersOf(this).at(-1) as LinkedSource | undefined);
  }
}

/** A source whose messages have a topic, and a payload of text or JSON. */
export abstract class TopicSource<
  P extends TopicSourceProps = TopicSourceProps,
> extends LinkedSource<P> {
  static override readonly meta: { readonly properties: Schema } = {
    properties: { ...linkProperties, ...sourceProperties },
  };
  static override readonly Tag = TopicTag;
  static override readonly Group = TopicGroup;

  override validate(): string | undefined {
    const { keepaliveTopic, keepalivePayload, keepaliveInterval } = this.props;
    if (!keepaliveTopic && (keepalivePayload ?? keepaliveInterval))
      return 'a keepalive message needs the attribute "keepalive-topic".';
    const topicMistake = keepaliveTopic ? this.topicMistake?.(keepaliveTopic) : undefined;
    return topicMistake ?? livenessMistake(this.props, this);
  }
}

function livenessMistake(
  { statusTopic, statusValue, statusPath, heartbeatTopic }: LivenessSettings,
  source: LinkedSource | undefined,
): string | undefined {
  if (!statusTopic && (statusValue ?? statusPath))
    return 'a status-value or status-path needs the attribute "status-topic".';
  const topics = [statusTopic, heartbeatTopic];
  return topics.map((name) => name && source?.topicMistake?.(name)).find(Boolean);
}

/** Makes a protocol available as `<cgi-source type="…">`, also to markup that is already on the page. */
export function defineSource<const S extends Schema = Record<never, never>>(
  type: string,
  protocol: Protocol<S>,
): void {
  class CustomSource extends TopicSource {
    static override readonly meta = {
      properties: { ...TopicSource.meta.properties, ...protocol.properties },
    };

    readonly protocol: Protocol = protocol;
  }
  sources.define(type, CustomSource);
}
