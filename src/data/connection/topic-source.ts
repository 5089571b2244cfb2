import type { Part } from '../../core/part.js';
import type { PropsOf, Schema } from '../../core/property.js';
import { ownersOf, TagGroup, type TagGroupProps } from '../tags/tag-group.js';
import { Tag, type TagProps } from '../tags/tag.js';
import { keepaliveProperties } from './keepalive-sender.js';
import { LinkedSource, linkProperties, type LinkProps } from './linked-source.js';
import { type Address, LinkedTag } from './linked-tag.js';
import { proofMistake } from './mistakes.js';
import { matchOf } from './payload-paths.js';
import {
  conversion,
  feedback,
  payloadForm,
  place,
  type Proof,
  proofOfLife,
  timing,
} from './settings.js';

const tagProperties = { ...place, ...conversion, ...feedback, ...timing, ...payloadForm };

const groupProperties = {
  /** The topic of its tags. In a JSON payload, each is found by its own name or its path. */
  topic: { type: 'string' },
  ...proofOfLife,
  ...timing,
  ...payloadForm,
} as const satisfies Schema;

const sourceProperties = { ...proofOfLife, ...payloadForm, ...keepaliveProperties };

export type TopicSourceProps = LinkProps & PropsOf<typeof sourceProperties>;

class TopicTag extends LinkedTag<TagProps & PropsOf<typeof tagProperties>> {
  static override readonly meta = { properties: { ...Tag.meta.properties, ...tagProperties } };

  protected get address(): Address {
    const { topic, path, listPath, writeTopic, name = '' } = this.settings;
    const readTopic = topic ?? this.fullName ?? '';
    const proofs = ownersOf(this).flatMap((owner) => proofOf(owner, readTopic) ?? []);
    return {
      topic: readTopic,
      writeTopic,
      proofs,
      field: topic && !this.props.topic ? [name] : undefined,
      stated: !!(topic ?? path ?? listPath),
    };
  }
}

/** The proof of life that a group or a source gives to a tag on some topic. */
function proofOf(owner: Part, topic: string): Proof | undefined {
  const { statusTopic, statusValue, statusPath, heartbeatTopic, heartbeatTimeout } =
    owner.props as Proof;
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
    return signsMistake(this.props, ownersOf(this).at(-1) as LinkedSource | undefined);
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
      return 'it needs the attribute "keepalive-topic".';
    const wrongTopic = keepaliveTopic ? this.topicMistake?.(keepaliveTopic) : undefined;
    return wrongTopic ?? signsMistake(this.props, this);
  }
}

function signsMistake(proof: Proof, source: LinkedSource | undefined): string | undefined {
  const topics = [proof.statusTopic, proof.heartbeatTopic];
  return (
    proofMistake(proof) ?? topics.map((name) => name && source?.topicMistake?.(name)).find(Boolean)
  );
}
