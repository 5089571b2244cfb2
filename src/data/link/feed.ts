import { type Cancel, now } from '../../core/clock.js';
import { type Quality, worst } from '../../core/reading.js';
import type { Tag } from '../tag.js';
import type { Decoder, Sample } from './decode.js';
import type { Life } from './life.js';
import type { LinkedSource } from './linked-source.js';
import type { Message } from './message.js';
import type { Proof } from './settings.js';

/** Devices send their values just before they say that they are back. Older ones don't count. */
const JUST_BEFORE = 10_000;

/** Turns the messages on a topic into a tag's readings, no better than the link and the device allow. */
export class Feed {
  readonly #lives: Life[];
  readonly #cancels: Cancel[];
  #last?: { message: Message; sample: Sample; whileDead: boolean };
  /** True if the link or the device has failed since the last value. */
  #outdated = false;
  #wasAlive = false;
  /** False while it catches up with what came before it. */
  #listening = false;
  #passedOver = false;

  constructor(
    readonly tag: Tag,
    readonly source: LinkedSource,
    readonly topic: string,
    proofs: readonly Proof[],
    public decoder: Decoder,
    /** Called when `alive` changes. */
    readonly onLife: () => void,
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
  get doubt(): string | undefined {
    return (this.#lives.find((life) => life.dead) ?? this.#lives.find((life) => !life.alive))
      ?.doubt;
  }

  start(): void {
    const { lossWatchers, topics } = this.source;
    lossWatchers.add(this.#cutOff);
    this.#cancels.push(() => lossWatchers.delete(this.#cutOff));
    this.#cancels.push(topics.listen(this.topic, this.#hear));
    this.#listening = true;
  }

  stop(): void {
    for (const cancel of this.#cancels.splice(0)) cancel();
  }

  /** Reads the last message anew, as after a change of scale. */
  readonly reread = (): void => {
    const last = this.#cancels.length ? this.#last : undefined;
    const sample = last && this.decoder.read(last.message);
    if (!last || !sample) return;
    last.sample = { ...sample, quality: worst(sample.quality, last.sample.quality) };
    this.#show(false);
  };

  get #dead(): boolean {
    return this.#lives.some((life) => life.dead);
  }

  readonly #hear = (message: Message, isNews: boolean): boolean => {
    const sample = this.decoder.read(message);
    if (!sample) {
      this.#passedOver ||= !this.#listening;
      return false;
    }
    // Of the messages since an old one, only the latest of each shape is kept. Another may have said "bad".
    const doubted = !this.#listening && this.#passedOver && this.decoder.settings.qualityPath;
    const trusted = doubted ? { ...sample, quality: worst(sample.quality, 'uncertain') } : sample;
    this.#take(message, trusted, isNews);
    return true;
  };

  #take(message: Message, sample: Sample, isNews: boolean): void {
    if (sample.value === undefined) {
      const last = this.#last;
      if (last)
        last.sample = { ...last.sample, quality: worst(last.sample.quality, sample.quality) };
      return this.#show(false);
    }
    const whileDead = this.#dead;
    this.#last = { message, sample, whileDead };
    this.#outdated =
      !isNews && (whileDead || this.#lives.some((life) => life.diedAt >= message.order));
    this.#show(isNews);
  }

  readonly #cutOff = (): void => {
    this.#outdated = true;
    this.tag.cutOff();
  };

  #lifeChanged(died: boolean): void {
    const last = this.#last;
    if (died || (last?.whileDead && now() - last.message.arrived > JUST_BEFORE)) this.#cutOff();
    if (last && !this.#dead) last.whileDead = false;
    if (this.#wasAlive === this.alive) return;
    this.#wasAlive = this.alive;
    this.onLife();
    if (this.alive && !this.#outdated) this.#show(false);
  }

  #show(isNews: boolean): void {
    if (!this.#last) return;
    const { message, sample } = this.#last;
    const trust = this.#trust(message);
    const quality = worst(sample.quality, trust);
    const time = sample.time ?? message.arrived;
    this.tag.publish(sample.value, {
      quality,
      time,
      arrived: isNews ? undefined : message.arrived,
      undated: message.info.retained && trust !== 'good',
    });
  }

  #trust({ info }: Message): Quality {
    if (this.#outdated || this.#dead) return 'stale';
    return info.retained && !this.alive ? 'uncertain' : 'good';
  }
}
