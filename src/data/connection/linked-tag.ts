import type { Cancel } from '../../core/clock.js';
import { Invalid } from '../../core/convert.js';
import { NO_DATA, type Value } from '../../core/reading.js';
import { startUp } from '../../core/start-up.js';
import { type Feedback, feedbackFrom } from '../commands/feedback.js';
import { resolveTagName, ownersOf } from '../tags/tag-group.js';
import type { Measurement, TagSpec } from '../tags/tag-spec.js';
import { Tag, type TagProps } from '../tags/tag.js';
import { CommandSender, isReachable } from './command-sender.js';
import { deviceValue, tagValue } from './conversion.js';
import { Decoder } from './decode.js';
import { commandFor, textRefusal } from './encode.js';
import { TagSubscription } from './tag-subscription.js';
import { LinkedSource } from './linked-source.js';
import { settingsMistake } from './settings-mistakes.js';
import { type Path, pathText } from './path.js';
import { matchOf } from './payload-paths.js';
import type { LivenessSettings, Settings } from './settings.js';

/** Where a tag is read and written, in its protocol's terms. */
export interface Address {
  readonly topic: string;
  readonly writeTopic: string | undefined;
  readonly livenessSettings: readonly LivenessSettings[];
  /** The field to read when the payload is an object and the tag has no path. */
  readonly field?: Path | undefined;
  /** False if the topic is only the default topic, on which a value may never arrive. */
  readonly hasExplicitTopic: boolean;
  /** True if the device says what unit and range its value has. */
  readonly reportsMeasurement?: boolean;
}

export interface Origin {
  readonly topic: string;
  readonly path: string | undefined;
  readonly latest: unknown;
}

/** A tag whose values and commands travel over a source's connection. */
export abstract class LinkedTag<P extends TagProps = TagProps> extends Tag<P> {
  readonly #sender = new CommandSender();
  #removeCommandTopic: Cancel | undefined;
  #subscription: TagSubscription | undefined;
  /** Identifies where the subscription reads. While the key stays the same, the last value remains valid. */
  #addressKey = '';

  protected abstract get address(): Address;

  /** @internal For the inspector: the tag's topic and path, and the last payload there. */
  get origin(): Origin {
    const { topic } = this.address;
    const path = this.#subscription?.decoder.valuePath;
    return {
      topic,
      path: path && pathText(path),
      latest: this.#linkedSource?.topics.latest(topic)?.content,
    };
  }

  protected get settings(): P & Settings {
    const settings: Record<string, unknown> = { ...this.props };
    // read-true makes a boolean only on the tag itself. On a group, it applies to the tags that are booleans.
    if (settings.readTrue) settings.type ??= 'boolean';
    for (const { props } of ownersOf(this)) {
      const inherited = props as Record<string, unknown>;
      for (const name in inherited)
        if (inherited[name] !== undefined && name in settings) settings[name] ??= inherited[name];
    }
    if (settings.match) settings.match = matchOf([this, ...ownersOf(this)]);
    return settings as P & Settings;
  }

  protected override get isDeviceAlive(): boolean {
    return !!this.#subscription?.alive;
  }

  override validate(): string | undefined {
    const { settings, address } = this;
    const { topic, writeTopic } = address;
    if (settings.bit !== undefined && writeTopic === topic) {
      return 'a bit cannot be written to the topic of its word. Give the bit its own write-topic or write-metric.';
    }
    if ((this.props as Settings).readTrue && (settings.type !== 'boolean' || settings.states))
      return 'read-true and read-false make a boolean, so the tag takes no other type and no states.';
    const topics = writeTopic ? [topic, writeTopic] : [topic];
    const topicMistake = topics
      .map((name) => this.#linkedSource?.topicMistake?.(name))
      .find(Boolean);
    return super.validate() ?? settingsMistake(settings) ?? topicMistake;
  }

  override dispose(): void {
    this.#removeCommandTopic?.();
    this.#subscription?.stop();
    this.#subscription = undefined;
    this.#addressKey = '';
    super.dispose();
  }

  /**
   * The spec captures the present address, so a release that keeps an old spec still goes to the device
   * that was pressed.
   */
  protected override get spec(): TagSpec {
    const spec = super.spec;
    const { settings, address, states, registration } = this;
    const subscription = this.#subscription;
    const addressKey = this.#addressKey;
    const { writeTopic } = address;
    const { url, readonly = false } = subscription?.source.props ?? {};
    const rawOf = (value: Value) =>
      textRefusal(value, settings) ?? deviceValue(value, settings, states, subscription?.raw);
    const feedback = (value: Value) => {
      if (addressKey !== this.#addressKey) return undefined;
      // The device will report the rounded raw value that it was sent.
      const raw = settings.rawMin === undefined ? undefined : rawOf(value);
      const isRounded = raw !== undefined && !(raw instanceof Invalid);
      return this.#feedback(isRounded ? (tagValue(raw, settings, states) as Value) : value);
    };
    const send: TagSpec['send'] = (tracked) => {
      if (!subscription || !registration) return tracked.refuse('The tag is not connected.');
      const raw = rawOf(tracked.request.value);
      if (raw instanceof Invalid) return tracked.refuse(raw.words);
      const isJson = !!tracked.request.parts;
      const message = commandFor(registration.name, writeTopic!, raw, settings, isJson);
      this.#sender.send({ tracked, message, subscription, url, readonly });
    };
    const device = `${addressKey} ${writeTopic}`;
    return {
      ...spec,
      ...measurementFromDevice(subscription?.measurement, settings),
      awaitsMeasurement: address.reportsMeasurement && !subscription?.measurement,
      type: settings.bit === undefined ? (settings.type ?? spec.type) : 'boolean',
      staleAfter: settings.staleAfter ?? spec.staleAfter,
      addressKey,
      device,
      commandTargetKey: `${device} ${readonly}`,
      feedback,
      toDevice: rawOf,
      writeTimeout: settings.writeTimeout,
      send: writeTopic ? send : undefined,
      isReachable: () => !!subscription && isReachable(subscription, url),
    };
  }

  /**
   * With a mistake the tag reads as bad, but keeps its subscription, since the author may be halfway
   * through a change.
   */
  protected override publishSpec(): void {
    const { registration } = this;
    const source = this.#linkedSource;
    if (!registration || !source || this.mistake) return super.publishSpec();
    const { address, settings, states } = this;
    const { topic, writeTopic, field, livenessSettings } = address;
    this.#removeCommandTopic?.();
    this.#removeCommandTopic = writeTopic
      ? source.commandTopics.add(writeTopic, settings)
      : undefined;
    const decoder = new Decoder(settings, states, field);
    const addressKey = JSON.stringify([
      // The URL is used, since a source that its view creates again still reads the same server.
      source.props.url ?? source.transport.id,
      registration.name,
      topic,
      pathText(decoder.valuePath ?? []),
      settings.match,
      livenessSettings,
    ]);
    const oldSubscription = this.#subscription;
    if (oldSubscription?.source === source && addressKey === this.#addressKey) {
      const changed = JSON.stringify(settings) !== JSON.stringify(oldSubscription.decoder.settings);
      oldSubscription.decoder = decoder;
      super.publishSpec();
      // Waits for the whole change, since half of a new scale could raise an alarm.
      if (changed) startUp('chains', oldSubscription.decodeAgain);
      return;
    }
    this.#addressKey = addressKey;
    this.#subscription = new TagSubscription(this, source, topic, livenessSettings, decoder, () =>
      super.publishSpec(),
    );
    oldSubscription?.stop();
    // A value from the previous address does not belong to the new address.
    if (oldSubscription) this.publish(NO_DATA);
    super.publishSpec();
    this.#subscription.start();
  }

  get #linkedSource(): LinkedSource | undefined {
    const { source } = this;
    return source instanceof LinkedSource ? (source as LinkedSource) : undefined;
  }

  #feedback(value: Value): Feedback | undefined {
    const { feedbackTag, noFeedback, tolerance = 0 } = this.settings;
    const { store, name = '' } = this.registration ?? {};
    if (!store || noFeedback) return undefined;
    const expectsValues = feedbackTag || this.address.hasExplicitTopic || store.arrivals(name);
    if (!expectsValues) return undefined;
    const tag = feedbackTag ? resolveTagName(this, feedbackTag, store) : name;
    return { ...feedbackFrom(store, tag, value), tolerance };
  }
}

/** The device's unit and range. They apply if the tag declares none, and shows the device's number unscaled. */
function measurementFromDevice(reported: Measurement | undefined, settings: Settings): Measurement {
  const { type = 'number', states, bit, rawMin, unit, min, max } = settings;
  if (!reported || type !== 'number' || states || (bit ?? rawMin) !== undefined) return {};
  const range = (min ?? max) === undefined ? { min: reported.min, max: reported.max } : {};
  return { ...range, unit: unit ?? reported.unit };
}
