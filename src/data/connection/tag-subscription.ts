import { type Cancel, now } from '../../core/clock.js';
import { Invalid } from '../../core/convert.js';
import { type Quality, readingOf, worst } from '../../core/reading.js';
import type { Tag } from '../tags/tag.js';
import type { Measurement } from '../tags/tag-spec.js';
import type { Decoder, Sample } from './decode.js';
import type { DeviceLiveness, DeviceProblem } from './device-liveness.js';
import type { LinkedSource } from './linked-source.js';
import type { ReceivedMessage } from './received-message.js';
import { MisspeltFieldCheck } from './misspelt-field.js';
import { selectsByValue } from './payload-paths.js';
import { PositionCheck } from './position-check.js';
import { RepeatedField } from '../tags/staleness.js';
import type { LivenessSettings } from './settings.js';

/**
 * Devices often send their values just before they announce that they are online. Values older than this
 * stay stale.
 */
const MAX_AGE_WHEN_ONLINE = 10_000;

/** The best quality that the link and the device allow a value to have, whatever its message says. */
interface QualityLimit {
  readonly quality: Quality;
  readonly cause?: string;
}

const NO_LIMIT: QualityLimit = { quality: 'good' };
const OUTDATED: QualityLimit = { quality: 'stale' };
const ONLY_RETAINED: QualityLimit = {
  quality: 'uncertain',
  cause: 'the value is retained, and no live message has come from the device.',
};
const MAY_BE_COMMAND: QualityLimit = {
  quality: 'uncertain',
  cause:
    "the value may be another screen's command, which MQTT 3.1.1 does not mark. Give commands a topic of their own.",
};

const hasValue = ({ value }: Sample) => value !== undefined;

/**
 * Turns the messages on a topic into a tag's readings. Their quality is limited by the state of the link
 * and the device.
 */
export class TagSubscription {
  /** The unit and range that the device has given for its value. */
  measurement: Measurement | undefined;
  /** The last value that could be read, as the device sent it. */
  raw: unknown;
  readonly #devices: DeviceLiveness[];
  readonly #cancels: Cancel[];
  /** `isFeedback` is true for a new value that may confirm a command, and has not yet been published as current. */
  #last?: { message: ReceivedMessage; sample: Sample; whileDead: boolean; isFeedback: boolean };
  /** True if the link or the device has failed since the last value. */
  #isOutdated = false;
  #wasAlive = false;
  /** False while the cached messages of the topic are being replayed. */
  #hasReplayedCache = false;
  #hasSkippedCached = false;
  #publishedLimit: QualityLimit | undefined;
  readonly #repeatedField = new RepeatedField(() => this.cutOff());
  readonly #positionCheck = new PositionCheck();
  #misspeltFieldCheck: MisspeltFieldCheck | undefined = new MisspeltFieldCheck(this);

  constructor(
    readonly tag: Tag,
    readonly source: LinkedSource,
    readonly topic: string,
    livenessSettings: readonly LivenessSettings[],
    public decoder: Decoder,
    /** Called when `alive` or `measurement` changes. */
    readonly onChange: () => void,
  ) {
    const watches = livenessSettings.map((settings) =>
      source.watchLiveness(settings, (died) => this.#livenessChanged(died)),
    );
    this.#devices = watches.map(({ liveness }) => liveness);
    this.#wasAlive = this.alive;
    this.#cancels = watches.map(({ cancel }) => cancel);
  }

  /** Whether the device is known to be alive. */
  get alive(): boolean {
    return this.#devices.length > 0 && this.#devices.every((liveness) => liveness.alive);
  }

  /** Why the device may not receive a command. */
  get deviceProblem(): DeviceProblem | undefined {
    return (
      this.#devices.find((liveness) => liveness.dead) ??
      this.#devices.find((liveness) => !liveness.alive)
    )?.problem;
  }

  start(): void {
    const { subscriptions, topics } = this.source;
    subscriptions.add(this);
    this.#cancels.push(
      topics.listen(this.topic, this.#onMessage, selectsByValue(this.decoder.paths)),
    );
    this.#hasReplayedCache = true;
  }

  stop(): void {
    this.source.subscriptions.delete(this);
    this.#repeatedField.stop();
    this.#misspeltFieldCheck?.stop();
    for (const cancel of this.#cancels.splice(0)) cancel();
  }

  /** Decodes the last message again, as after a change of scale. */
  readonly decodeAgain = (): void => {
    const last = this.#cancels.length ? this.#last : undefined;
    const sample = last && this.#read(last.message).findLast(hasValue);
    if (!last || !sample) return;
    last.sample = { ...sample, quality: worst(sample.quality, last.sample.quality) };
    this.#publish(false);
  };

  /** Makes the tag stale until its next value. */
  cutOff(): void {
    this.#isOutdated = true;
    this.tag.cutOff();
  }

  /** Publishes the last value again, if the state of the link or the device now allows another quality. */
  updateQuality(): void {
    const last = this.#last;
    if (last && !this.#isOutdated && this.#qualityLimit(last.message) !== this.#publishedLimit)
      this.#publish(false);
  }

  get #isDeviceDead(): boolean {
    return this.#devices.some((liveness) => liveness.dead);
  }

  readonly #onMessage = (message: ReceivedMessage, isNew: boolean): boolean => {
    const samples = this.#read(message);
    const isFromDevice = !message.mayBeCommand && !message.info.reason;
    if (isFromDevice) this.#watchField(message, samples.find(hasValue), isNew);
    this.#updateMeasurement(message.info.measurement);
    for (const sample of samples) {
      // Only the newest sample of a cached or retained message counts.
      if (isNew || sample.earlierBy === undefined)
        this.#applySample(message, this.#withCacheQuality(sample), isNew);
    }
    if (!samples.length) this.#hasSkippedCached ||= !this.#hasReplayedCache;
    const isLive =
      isFromDevice && !message.info.retained && (samples.length || this.decoder.matches(message));
    if (isLive) for (const liveness of this.#devices) liveness.recordLiveMessage();
    return samples.length > 0;
  };

  #read(message: ReceivedMessage): Sample[] {
    const { decoder } = this;
    const hasPositions = decoder.positions.length > 0 && decoder.matches(message);
    const fault = hasPositions && this.#positionCheck.faultOf(message, decoder.positions);
    return fault ? [{ value: fault, quality: 'bad' }] : decoder.read(message);
  }

  #updateMeasurement(measurement: Measurement | undefined): void {
    if (!measurement || measurement === this.measurement) return;
    const hasChanged = JSON.stringify(measurement) !== JSON.stringify(this.measurement);
    this.measurement = measurement;
    if (hasChanged) this.onChange();
  }

  /** Detects a field that has never arrived, or has stopped arriving. */
  #watchField(message: ReceivedMessage, sample: Sample | undefined, isNew: boolean): void {
    if (!sample) {
      this.#misspeltFieldCheck?.recordMiss(message);
      if (isNew && this.decoder.settings.staleAfter === undefined) this.#repeatedField.missed();
      return;
    }
    this.#misspeltFieldCheck?.stop();
    this.#misspeltFieldCheck = undefined;
    if (!isNew) return;
    const last = this.#last;
    const isUnchanged = sample.raw !== undefined && sample.raw === last?.sample.raw;
    if (isUnchanged) message.repeatsValue = true;
    // A field may change in every message. Then only the other fields show that the device repeats them.
    this.#repeatedField.recordArrival(message.arrived, isUnchanged || !!last?.message.repeatsValue);
  }

  /** The cache keeps only the latest message of each shape. A dropped message may have given the quality as bad. */
  #withCacheQuality(sample: Sample): Sample {
    const { paths } = this.decoder;
    const isUncertain =
      !this.#hasReplayedCache && this.#hasSkippedCached && paths.quality && !selectsByValue(paths);
    return isUncertain ? { ...sample, quality: worst(sample.quality, 'uncertain') } : sample;
  }

  #applySample(message: ReceivedMessage, sample: Sample, isNew: boolean): void {
    if (sample.value === undefined) {
      const last = this.#last;
      if (last)
        last.sample = { ...last.sample, quality: worst(last.sample.quality, sample.quality) };
      return this.#publish(false);
    }
    if (sample.value !== null && !(sample.value instanceof Invalid)) this.raw = sample.raw;
    const whileDead = this.#isDeviceDead;
    // An earlier sample of the same message may be older than a command, so it is not feedback.
    const isNewest = (sample.earlierBy ?? message.info.earlierBy) === undefined;
    this.#last = { message, sample, whileDead, isFeedback: isNew && isNewest && !whileDead };
    this.#isOutdated =
      !isNew &&
      (whileDead || this.#devices.some((liveness) => liveness.diedAtOrder >= message.order));
    this.#publish(isNew);
  }

  #livenessChanged(died: boolean): void {
    const last = this.#last;
    if (died || (last?.whileDead && now() - last.message.arrived > MAX_AGE_WHEN_ONLINE))
      this.cutOff();
    if (last && !this.#isDeviceDead) last.whileDead = false;
    if (this.#wasAlive !== this.alive) {
      this.#wasAlive = this.alive;
      this.onChange();
    }
    if (this.alive) this.updateQuality();
  }

  #publish(isNew: boolean): void {
    const last = this.#last;
    if (!last) return;
    const { message, sample, isFeedback } = last;
    const limit = this.#qualityLimit(message);
    this.#publishedLimit = limit;
    const quality = worst(sample.quality, limit.quality);
    let reading = readingOf(sample.value, quality, sample.time ?? message.arrived);
    const cause = reading.quality === 'uncertain' && (sample.cause ?? limit.cause);
    if (cause) reading = { ...reading, message: cause };
    const earlierBy = sample.earlierBy ?? message.info.earlierBy;
    if (earlierBy !== undefined) reading = { ...reading, earlierBy };
    // Feedback that came while the link was lagging counts once the link has caught up.
    if (limit !== OUTDATED) last.isFeedback = false;
    this.tag.publish(reading, {
      arrived: isNew ? undefined : message.arrived,
      undated: message.info.retained && limit !== NO_LIMIT,
      live: isFeedback,
      isSnapshot: message.info.isSnapshot,
    });
  }

  #qualityLimit({ info, mayBeCommand }: ReceivedMessage): QualityLimit {
    if (this.#isOutdated || this.#isDeviceDead || this.source.transport.health !== 'answering')
      return OUTDATED;
    if (mayBeCommand) return MAY_BE_COMMAND;
    if (!info.retained) return NO_LIMIT;
    const canGoStale = this.decoder.settings.staleAfter !== Infinity;
    const onlyRetained = canGoStale && this.#devices.some((liveness) => liveness.onlyRetained);
    return this.alive && !onlyRetained ? NO_LIMIT : ONLY_RETAINED;
  }
}
