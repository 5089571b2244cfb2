import type { Cancel } from '../../core/clock.js';
import { Invalid } from '../../core/convert.js';
import { NO_DATA, type Value } from '../../core/reading.js';
import { startUp } from '../../core/start-up.js';
import { type Feedback, feedbackFrom } from '../commands/feedback.js';
import { nameNear, ownersOf } from '../tags/tag-group.js';
import type { Measurement, TagSpec } from '../tags/tag-spec.js';
import { Tag, type TagProps } from '../tags/tag.js';
import { CommandSender } from './command-sender.js';
import { deviceValue, tagValue } from './conversion.js';
import { Decoder } from './decode.js';
import { commandFor, textRefusal } from './encode.js';
import { Feed } from './feed.js';
import { LinkedSource } from './linked-source.js';
import { settingsMistake } from './mistakes.js';
import { type Path, pathText } from './path.js';
import { matchOf } from './payload-paths.js';
import type { Proof, Settings } from './settings.js';

/** Where a tag lives, in its protocol's terms. */
export interface Address {
  readonly topic: string;
  readonly writeTopic: string | undefined;
  readonly proofs: readonly Proof[];
  /** The field to read if there is no path, and yet the payload is an object. */
  readonly field?: Path | undefined;
  /** False if the topic is only a default, where there may never be a value. */
  readonly stated: boolean;
  /** True if the device says what unit and range its value has. */
  readonly givesMeasurement?: boolean;
}

export interface Origin {
  readonly topic: string;
  readonly path: string | undefined;
  readonly latest: unknown;
}

/** A tag whose values come over a link, and whose commands leave by it. */
export abstract class LinkedTag<P extends TagProps = TagProps> extends Tag<P> {
  readonly #sender = new CommandSender();
  #leaveCommandTopic: Cancel | undefined;
  #feed: Feed | undefined;
  /** What its feed was made for. While that holds, the last value is still this tag's. */
  #place = '';

  protected abstract get address(): Address;

  /** @internal For an inspector: where it listens, and what came there last. */
  get origin(): Origin {
    const { topic } = this.address;
    const path = this.#feed?.decoder.valuePath;
    return {
      topic,
      path: path && pathText(path),
      latest: this.#link?.topics.latest(topic)?.content,
    };
  }

  protected get settings(): P & Settings {
    const settings: Record<string, unknown> = { ...this.props };
    // On a group, these words are for those of its tags that are booleans.
    if (settings.readTrue) settings.type ??= 'boolean';
    for (const { props } of ownersOf(this)) {
      for (const [name, value] of Object.entries(props))
        if (name in settings) settings[name] ??= value;
    }
    if (settings.match) settings.match = matchOf([this, ...ownersOf(this)]);
    return settings as P & Settings;
  }

  override validate(): string | undefined {
    const { settings, address } = this;
    const { topic, writeTopic } = address;
    if (settings.bit !== undefined && writeTopic === topic) {
      return 'a bit is never written by way of its word. Give it a place of its own to write to.';
    }
    if ((this.props as Settings).readTrue && (settings.type !== 'boolean' || settings.states))
      return 'read-true and read-false make a boolean, so it takes no other type and no states.';
    const topics = writeTopic ? [topic, writeTopic] : [topic];
    const wrongTopic = topics.map((name) => this.#link?.topicMistake?.(name)).find(Boolean);
    return super.validate() ?? settingsMistake(settings) ?? wrongTopic;
  }

  override dispose(): void {
    this.#leaveCommandTopic?.();
    this.#feed?.stop();
    this.#feed = undefined;
    this.#place = '';
    super.dispose();
  }

  /** Its commands go where they would now, even if it is kept past a change, as for a release. */
  protected override get spec(): TagSpec {
    const spec = super.spec;
    const { settings, address, states, held } = this;
    const [feed, place] = [this.#feed, this.#place];
    const { writeTopic } = address;
    const { url, readonly = false } = feed?.source.props ?? {};
    const rawOf = (value: Value) =>
      textRefusal(value, settings) ?? deviceValue(value, settings, states, feed?.raw);
    const feedback = (value: Value) => {
      if (place !== this.#place) return undefined;
      // The device will report the whole count that it was sent.
      const raw = settings.rawMin === undefined ? undefined : rawOf(value);
      const isRounded = raw !== undefined && !(raw instanceof Invalid);
      return this.#feedback(isRounded ? (tagValue(raw, settings, states) as Value) : value);
    };
    const send: TagSpec['send'] = (tracked) => {
      if (!feed || !held) return tracked.refuse('The tag is not connected.');
      const raw = rawOf(tracked.request.value);
      if (raw instanceof Invalid) return tracked.refuse(raw.words);
      const message = commandFor(held.name, writeTopic!, raw, settings);
      this.#sender.send({ tracked, message, feed, url, readonly });
    };
    const device = `${place} ${writeTopic}`;
    return {
      ...spec,
      ...adoptedMeasurement(feed?.measurement, settings),
      awaitsMeasurement: address.givesMeasurement && !feed?.measurement,
      type: settings.bit === undefined ? (settings.type ?? spec.type) : 'boolean',
      staleAfter: settings.staleAfter ?? (feed?.alive ? Infinity : spec.staleAfter),
      place,
      device,
      route: `${device} ${readonly}`,
      feedback,
      writeTimeout: settings.writeTimeout,
      send: writeTopic ? send : undefined,
    };
  }

  /** With a mistake it reads as bad, but keeps its feed: it may be on the way to a new range. */
  protected override publishSpec(): void {
    const { held } = this;
    const link = this.#link;
    if (!held || !link || this.mistake) return super.publishSpec();
    const { address, settings, states } = this;
    const { topic, writeTopic, field, proofs } = address;
    this.#leaveCommandTopic?.();
    this.#leaveCommandTopic = writeTopic ? link.commandTopics.add(writeTopic, settings) : undefined;
    const decoder = new Decoder(settings, states, field);
    const place = JSON.stringify([
      // A source that its view makes afresh still speaks to the same server.
      link.props.url ?? link.line.id,
      held.name,
      topic,
      pathText(decoder.valuePath ?? []),
      settings.match,
      proofs,
    ]);
    const before = this.#feed;
    if (before?.source === link && place === this.#place) {
      const changed = JSON.stringify(settings) !== JSON.stringify(before.decoder.settings);
      before.decoder = decoder;
      super.publishSpec();
      // Not before all of a change is there, when half a new scale could raise an alarm.
      if (changed) startUp('chains', before.reread);
      return;
    }
    this.#place = place;
    this.#feed = new Feed(this, link, topic, proofs, decoder, () => super.publishSpec());
    before?.stop();
    // What was read from another place is no value of this one.
    if (before) this.publish(NO_DATA);
    super.publishSpec();
    this.#feed.start();
  }

  get #link(): LinkedSource | undefined {
    const { source } = this;
    return source instanceof LinkedSource ? (source as LinkedSource) : undefined;
  }

  #feedback(value: Value): Feedback | undefined {
    const { feedbackTag, noFeedback, tolerance = 0 } = this.settings;
    const { store, name = '' } = this.held ?? {};
    if (!store || noFeedback || !(feedbackTag || this.address.stated || store.arrivals(name)))
      return undefined;
    const tag = feedbackTag ? nameNear(this, feedbackTag, store) : name;
    return { ...feedbackFrom(store, tag, value), tolerance };
  }
}

/** The device's unit and range, where the tag gives none and shows the device's number as it is. */
function adoptedMeasurement(given: Measurement | undefined, settings: Settings): Measurement {
  const { type = 'number', states, bit, rawMin, unit, min, max } = settings;
  if (!given || type !== 'number' || states || (bit ?? rawMin) !== undefined) return {};
  const range = (min ?? max) === undefined ? { min: given.min, max: given.max } : {};
  return { ...range, unit: unit ?? given.unit };
}
