import { type Cancel, now } from '../../core/clock.js';
import { Invalid } from '../../core/convert.js';
import { type Quality, readingOf, worst } from '../../core/reading.js';
import type { Tag } from '../tags/tag.js';
import type { Measurement } from '../tags/tag-spec.js';
import type { Decoder, Sample } from './decode.js';
import type { DeviceProblem, Life } from './life.js';
import type { LinkedSource } from './linked-source.js';
import type { ReceivedMessage } from './message.js';
import { MisspeltField } from './misspelt-field.js';
import { selectsByValue } from './payload-paths.js';
import { PositionCheck } from './position-check.js';
import { RepeatedField } from './repeated-field.js';
import type { Proof } from './settings.js';

/** Devices send their values just before they say that they are back. Older ones don't count. */
const JUST_BEFORE = 10_000;

/** How far a value can be trusted, whatever its message says of it. */
interface Trust {
  readonly quality: Quality;
  readonly cause?: string;
}

const TRUSTED: Trust = { quality: 'good' };
const OUTDATED: Trust = { quality: 'stale' };
const UNPROVED: Trust = {
  quality: 'uncertain',
  cause: 'it is a retained value, and nothing live has come from the device.',
};
const MAY_BE_COMMAND: Trust = {
  quality: 'uncertain',
  cause:
    "it may be another screen's command, which MQTT 3.1.1 does not mark. Give commands a topic of their own.",
};

const hasValue = ({ value }: Sample) => value !== undefined;

/** Turns the messages on a topic into a tag's readings, no better than the link and the device allow. */
export class Feed {
  /** The unit and range that the device has given for its value. */
  measurement: Measurement | undefined;
  /** The last value that could be read, as the device sent it. */
  raw: unknown;
  readonly #lives: Life[];
  readonly #cancels: Cancel[];
  /** `isFeedback` is true for news that no command has yet seen as good. */
  #last?: { message: ReceivedMessage; sample: Sample; whileDead: boolean; isFeedback: boolean };
  /** True if the link or the device has failed since the last value. */
  #outdated = false;
  #wasAlive = false;
  /** False while it catches up with what came before it. */
  #listening = false;
  #passedOver = false;
  #shownTrust: Trust | undefined;
  readonly #repeated = new RepeatedField(() => this.cutOff());
  readonly #positions = new PositionCheck();
  #misspelt: MisspeltField | undefined = new MisspeltField(this);

  constructor(
    readonly tag: Tag,
    readonly source: LinkedSource,
    readonly topic: string,
    proofs: readonly Proof[],
    public decoder: Decoder,
    /** Called when `alive` or `measurement` changes. */
    readonly onChange: () => void,
  ) {
    const watches = proofs.map((proof) =>
      source.watchLife(proof, (died) => this.#lifeChanged(died)),
    );
    this.#lives = watches.map(({ life }) => life);
    this.#wasAlive = this.alive;
    this.#cancels = watches.map(({ cancel }) => cancel);
  }

  /** Whether there is proof that the device lives. */
  get alive(): boolean {
    return this.#lives.length > 0 && this.#lives.every((life) => life.alive);
  }

  /** Why the device can't be counted on to take a command. */
  get deviceProblem(): DeviceProblem | undefined {
    return (this.#lives.find((life) => life.dead) ?? this.#lives.find((life) => !life.alive))
      ?.problem;
  }

  start(): void {
    const { feeds, topics } = this.source;
    feeds.add(this);
    this.#cancels.push(topics.listen(this.topic, this.#hear, selectsByValue(this.decoder.paths)));
    this.#listening = true;
  }

  stop(): void {
    this.source.feeds.delete(this);
    this.#repeated.stop();
    this.#misspelt?.stop();
    for (const cancel of this.#cancels.splice(0)) cancel();
  }

  /** Reads the last message anew, as after a change of scale. */
  readonly reread = (): void => {
    const last = this.#cancels.length ? this.#last : undefined;
    const sample = last && this.#read(last.message).findLast(hasValue);
    if (!last || !sample) return;
    last.sample = { ...sample, quality: worst(sample.quality, last.sample.quality) };
    this.#show(false);
  };

  /** Makes the tag stale until its next value. */
  cutOff(): void {
    this.#outdated = true;
    this.tag.cutOff();
  }

  /** Shows the last value again, if the link or the device now deserves more or less trust. */
  trustChanged(): void {
    const last = this.#last;
    if (last && !this.#outdated && this.#trust(last.message) !== this.#shownTrust)
      this.#show(false);
  }

  get #dead(): boolean {
    return this.#lives.some((life) => life.dead);
  }

  readonly #hear = (message: ReceivedMessage, isNews: boolean): boolean => {
    const samples = this.#read(message);
    const isFromDevice = !message.mayBeCommand && !message.info.reason;
    if (isFromDevice) this.#watchField(message, samples.find(hasValue), isNews);
    this.#takeMeasurement(message.info.measurement);
    for (const sample of samples) {
      // Earlier samples in a stored message are no events of now.
      if (isNews || sample.earlierBy === undefined)
        this.#take(message, this.#withDoubtOfBacklog(sample), isNews);
    }
    if (!samples.length) this.#passedOver ||= !this.#listening;
    const isLive =
      isFromDevice && !message.info.retained && (samples.length || this.decoder.matches(message));
    if (isLive) for (const life of this.#lives) life.heardLive();
    return samples.length > 0;
  };

  #read(message: ReceivedMessage): Sample[] {
    const { decoder } = this;
    const hasPositions = decoder.positions.length > 0 && decoder.matches(message);
    const fault = hasPositions && this.#positions.faultOf(message, decoder.positions);
    return fault ? [{ value: fault, quality: 'bad' }] : decoder.read(message);
  }

  #takeMeasurement(measurement: Measurement | undefined): void {
    if (!measurement || measurement === this.measurement) return;
    const hasChanged = JSON.stringify(measurement) !== JSON.stringify(this.measurement);
    this.measurement = measurement;
    if (hasChanged) this.onChange();
  }

  /** Notices a field that has never come, or has stopped coming. */
  #watchField(message: ReceivedMessage, sample: Sample | undefined, isNews: boolean): void {
    if (!sample) {
      this.#misspelt?.missed(message);
      if (isNews && this.decoder.settings.staleAfter === undefined) this.#repeated.missed();
      return;
    }
    this.#misspelt?.stop();
    this.#misspelt = undefined;
    if (!isNews) return;
    const last = this.#last;
    const isUnchanged = sample.raw !== undefined && sample.raw === last?.sample.raw;
    if (isUnchanged) message.repeatsValue = true;
    // A field may change in every message. Then only the other fields show that the device repeats them.
    this.#repeated.heard(message.arrived, isUnchanged || !!last?.message.repeatsValue);
  }

  /** Of the messages since an old one, only the latest of each shape is kept. Another may have said "bad". */
  #withDoubtOfBacklog(sample: Sample): Sample {
    const { paths } = this.decoder;
    const doubted = !this.#listening && this.#passedOver && paths.quality && !selectsByValue(paths);
    return doubted ? { ...sample, quality: worst(sample.quality, 'uncertain') } : sample;
  }

  #take(message: ReceivedMessage, sample: Sample, isNews: boolean): void {
    if (sample.value === undefined) {
      const last = this.#last;
      if (last)
        last.sample = { ...last.sample, quality: worst(last.sample.quality, sample.quality) };
      return this.#show(false);
    }
    if (sample.value !== null && !(sample.value instanceof Invalid)) this.raw = sample.raw;
    const whileDead = this.#dead;
    // A sample that the same message replaces may be older than a command.
    const isNewest = (sample.earlierBy ?? message.info.earlierBy) === undefined;
    this.#last = { message, sample, whileDead, isFeedback: isNews && isNewest && !whileDead };
    this.#outdated =
      !isNews && (whileDead || this.#lives.some((life) => life.diedAt >= message.order));
    this.#show(isNews);
  }

  #lifeChanged(died: boolean): void {
    const last = this.#last;
    if (died || (last?.whileDead && now() - last.message.arrived > JUST_BEFORE)) this.cutOff();
    if (last && !this.#dead) last.whileDead = false;
    if (this.#wasAlive !== this.alive) {
      this.#wasAlive = this.alive;
      this.onChange();
    }
    if (this.alive) this.trustChanged();
  }

  #show(isNews: boolean): void {
    const last = this.#last;
    if (!last) return;
    const { message, sample, isFeedback } = last;
    const trust = (this.#shownTrust = this.#trust(message));
    const quality = worst(sample.quality, trust.quality);
    let reading = readingOf(sample.value, quality, sample.time ?? message.arrived);
    const cause = reading.quality === 'uncertain' && (sample.cause ?? trust.cause);
    if (cause) reading = { ...reading, message: cause };
    const earlierBy = sample.earlierBy ?? message.info.earlierBy;
    if (earlierBy) reading = { ...reading, earlierBy };
    // Feedback that came while the link lagged counts once the link has caught up.
    if (trust !== OUTDATED) last.isFeedback = false;
    this.tag.publish(reading, {
      arrived: isNews ? undefined : message.arrived,
      undated: message.info.retained && trust !== TRUSTED,
      live: isFeedback,
    });
  }

  #trust({ info, mayBeCommand }: ReceivedMessage): Trust {
    if (this.#outdated || this.#dead || this.source.line.health !== 'answering') return OUTDATED;
    if (mayBeCommand) return MAY_BE_COMMAND;
    if (!info.retained) return TRUSTED;
    const doubtsSilence = this.decoder.settings.staleAfter !== Infinity;
    const onlyRetained = doubtsSilence && this.#lives.some((life) => life.onlyRetained);
    return this.alive && !onlyRetained ? TRUSTED : UNPROVED;
  }
}
