import { now, Timer } from '../../core/clock.js';
import type { Part } from '../../core/part.js';
import type { PropsOf, Schema } from '../../core/property.js';
import { readingOf } from '../../core/reading.js';
import { Source, type SourceProps } from '../source.js';
import { Tag, type TagProps } from '../tag.js';
import { createSignal, type Signal, SIGNALS } from './signals.js';

const properties = {
  /** The same seed gives the same signals. */
  seed: { type: 'string', default: '1' },
  /** Time between samples. */
  interval: { type: 'duration', default: 500, min: 10 },
} as const satisfies Schema;

const tagProperties = {
  /** Shape of the signal. */
  signal: { type: 'enum', values: SIGNALS, default: 'sine' },
  /** Length of one cycle. */
  period: { type: 'duration', default: 30_000, min: 1 },
  /** Lowest value of the signal. By default, min. */
  from: { type: 'number' },
  /** Highest value of the signal. By default, max. */
  to: { type: 'number' },
  /** What goes wrong now and then. */
  failure: { type: 'enum', values: ['dropout', 'bad', 'uncertain'] },
  /** Time between failures. */
  failEvery: { type: 'duration', default: 20_000, min: 1 },
  /** How long each failure lasts. */
  failFor: { type: 'duration', default: 5000 },
} as const satisfies Schema;

class SimulatedTag extends Tag<TagProps & PropsOf<typeof tagProperties>> {
  static override readonly meta = { properties: { ...Tag.meta.properties, ...tagProperties } };

  #generator?: { key: string; signal: Signal };

  sample(): void {
    const { source, states } = this;
    if (!(source instanceof Simulator)) return;
    const { failure, failEvery, failFor, period, type, min = 0, max = 100 } = this.props;
    const { from = min, to = max } = this.props;
    const level = this.#signal(source.props.seed)(source.time / period);
    const state = states?.[Math.min(states.length - 1, Math.floor(level * states.length))];
    const value =
      state?.name ?? (type === 'boolean' ? level >= 0.5 : from * (1 - level) + to * level);
    // Each cycle ends with its failure, so that there is a value to go stale.
    if (!failure || source.time % failEvery < failEvery - failFor) this.publish(readingOf(value));
    else if (failure === 'dropout') this.cutOff();
    else this.publish(readingOf(value, failure));
  }

  protected override begin(): void {
    this.sample();
  }

  #signal(seed: string): Signal {
    const key = `${seed} ${this.fullName} ${this.props.signal}`;
    if (this.#generator?.key !== key) {
      this.#generator = { key, signal: createSignal(this.props.signal, key) };
    }
    return this.#generator.signal;
  }
}

function sampleAll(part: Part): void {
  if (part instanceof SimulatedTag) part.sample();
  else part.parts.forEach(sampleAll);
}

/** A source of made-up signals, for building a screen with no plant at hand. */
export class Simulator extends Source<SourceProps & PropsOf<typeof properties>> {
  static override readonly meta = { properties: { ...Source.meta.properties, ...properties } };
  static override readonly Tag = SimulatedTag;

  /** Milliseconds from the start to the latest sample. */
  time = 0;
  #started = 0;
  readonly #timer = new Timer(() => this.#tick());

  protected override get condition() {
    return { state: 'online' } as const;
  }

  override init(): void {
    this.time = 0;
    this.#started = now();
    this.#wait();
  }

  override changed(): void {
    this.#wait();
  }

  override dispose(): void {
    this.#timer.stop();
  }

  #tick(): void {
    const { interval } = this.props;
    // After a stall it skips to the present, and replays nothing.
    this.time += interval * Math.max(1, Math.floor((now() - this.#started - this.time) / interval));
    this.#wait();
    sampleAll(this);
  }

  #wait(): void {
    this.#timer.start(this.#started + this.time + this.props.interval);
  }
}
