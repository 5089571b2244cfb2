import { now, Timer } from '../../core/clock.js';
import type { CoreObject } from '../../core/core-object.js';
import { defaultOf, type PropsOf, type Schema } from '../../core/property.js';
import { readingOf, type Value } from '../../core/reading.js';
import { feedbackFrom } from '../commands/feedback.js';
import type { TrackedCommand } from '../commands/tracked-command.js';
import { batchTagUpdates } from '../tags/batch-updates.js';
import { Source, type SourceProps } from '../tags/source.js';
import type { TagSpec } from '../tags/tag-spec.js';
import { Tag, type TagProps } from '../tags/tag.js';

const SIGNALS = ['sine', 'ramp', 'step', 'random-walk'] as const;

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
  /** The failure to simulate at intervals. */
  failure: { type: 'enum', values: ['dropout', 'bad', 'uncertain'] },
  /** Time between failures. */
  failEvery: { type: 'duration', default: 20_000, min: 1 },
  /** How long each failure lasts. */
  failFor: { type: 'duration', default: 5000 },
  /** Makes the tag a device that holds `value`, and carries out each command after this time, or never. */
  answerAfter: { type: 'timeout' },
  /** How long a command waits for feedback. By default, 5s. */
  writeTimeout: { type: 'duration', min: 1 },
} as const satisfies Schema;

const SIGNAL_PROPERTIES = ['signal', 'period', 'from', 'to'] as const;

class SimulatedTag extends Tag<TagProps & PropsOf<typeof tagProperties>> {
  static override readonly meta = { properties: { ...Tag.meta.properties, ...tagProperties } };

  #generator?: { key: string; signal: Signal };

  /** The value of the last command that the device carried out. */
  #written: Value | undefined;
  /** Commands that the device has yet to carry out, oldest first. */
  #queue: { value: Value; due: number }[] = [];
  readonly #commandTimer = new Timer(() => this.#carryOutCommand());

  sample(): void {
    const { source } = this;
    if (!(source instanceof Simulator)) return;
    const { answerAfter, value: initial } = this.props;
    const value =
      answerAfter === undefined ? this.#signalValue(source) : (this.#written ?? initial);
    const failure = this.#failure;
    if (failure === 'dropout') this.cutOff();
    else this.publish(readingOf(value, failure));
  }

  override changed(name: string): void {
    super.changed(name);
    if (name !== 'value' && name !== 'answerAfter') return;
    if (name === 'value') this.#written = undefined;
    this.sample();
  }

  override validate(): string | undefined {
    const { answerAfter, writeTimeout } = this.props;
    const unusedProperty = SIGNAL_PROPERTIES.find(
      (name) => this.props[name] !== defaultOf(tagProperties[name]),
    );
    if (answerAfter !== undefined && unusedProperty)
      return `a tag with answer-after holds its value, so ${unusedProperty} has no effect. Remove one of the two attributes.`;
    if (answerAfter === undefined && writeTimeout !== undefined)
      return 'write-timeout has no effect on a read-only tag. Add answer-after.';
    return super.validate();
  }

  override dispose(): void {
    this.#commandTimer.stop();
    this.#queue = [];
    super.dispose();
  }

  protected override begin(): void {
    this.sample();
  }

  protected override get spec(): TagSpec {
    const { registration } = this;
    if (!registration || this.props.answerAfter === undefined) return super.spec;
    return {
      ...super.spec,
      send: (command) => this.#receive(command),
      feedback: (value) => feedbackFrom(registration.store, registration.name, value),
    };
  }

  /** The present failure, if any. The failure comes at the end of each cycle, so that there is a value to go stale. */
  get #failure() {
    const { source } = this;
    const { failure, failEvery, failFor } = this.props;
    const isDue = source instanceof Simulator && source.time % failEvery >= failEvery - failFor;
    return isDue ? failure : undefined;
  }

  #receive(command: TrackedCommand): void {
    if (!this.registration) return command.refuse('The tag is not connected.');
    if (this.source?.props.readonly) return command.refuse('The source is read-only.');
    if (this.#failure === 'dropout') return command.refuse('The device is offline.');
    command.transmitting();
    command.delivered();
    const { answerAfter = Infinity } = this.props;
    if (answerAfter === Infinity) return;
    this.#queue.push({ value: command.request.value, due: now() + answerAfter });
    this.#commandTimer.start(this.#queue[0]!.due);
  }

  #carryOutCommand(): void {
    this.#written = this.#queue.shift()!.value;
    if (this.#queue[0]) this.#commandTimer.start(this.#queue[0].due);
    this.sample();
  }

  #signalValue(source: Simulator): Value {
    const { states } = this;
    const { period, type, min = 0, max = 100 } = this.props;
    const { from = min, to = max } = this.props;
    const level = this.#signal(source.props.seed)(source.time / period);
    const state = states?.[Math.min(states.length - 1, Math.floor(level * states.length))];
    return state?.name ?? (type === 'boolean' ? level >= 0.5 : from * (1 - level) + to * level);
  }

  #signal(seed: string): Signal {
    const key = `${seed} ${this.fullName} ${this.props.signal}`;
    if (this.#generator?.key !== key) {
      this.#generator = { key, signal: createSignal(this.props.signal, key) };
    }
    return this.#generator.signal;
  }
}

function sampleAll(object: CoreObject): void {
  if (object instanceof SimulatedTag) object.sample();
  else object.childObjects.forEach(sampleAll);
}

/** A source of simulated signals and devices, for building a screen without a plant. */
export class Simulator extends Source<SourceProps & PropsOf<typeof properties>> {
  static override readonly meta = { properties: { ...Source.meta.properties, ...properties } };
  static override readonly Tag = SimulatedTag;

  /** Milliseconds from the start to the latest sample. */
  time = 0;
  #startedAt = 0;
  readonly #timer = new Timer(() => this.#tick());

  protected override get condition() {
    return { state: 'online' } as const;
  }

  override init(): void {
    this.time = 0;
    this.#startedAt = now();
    this.#scheduleTick();
  }

  override changed(): void {
    this.#scheduleTick();
  }

  override dispose(): void {
    this.#timer.stop();
  }

  #tick(): void {
    const { interval } = this.props;
    // After a stall the simulator skips to the present, and replays nothing.
    this.time +=
      interval * Math.max(1, Math.floor((now() - this.#startedAt - this.time) / interval));
    this.#scheduleTick();
    batchTagUpdates(() => sampleAll(this));
  }

  #scheduleTick(): void {
    this.#timer.start(this.#startedAt + this.time + this.props.interval);
  }
}

/** Returns a level from 0 to 1, for a time that is counted in periods. */
type Signal = (periods: number) => number;

/** Makes a signal that is the same for the same seed, and out of step with those of other seeds. */
function createSignal(shape: (typeof SIGNALS)[number], seed: string): Signal {
  const random = seededRandom(seed);
  const offset = random();
  if (shape === 'sine') return (periods) => 0.5 + Math.sin(2 * Math.PI * (periods + offset)) / 2;
  if (shape === 'ramp') return (periods) => periods % 1;
  if (shape === 'step') return (periods) => (periods % 1 < 0.5 ? 0 : 1);
  let level = offset;
  let last = 0;
  return (periods) => {
    level += (random() * 2 - 1) * Math.min(1, Math.sqrt(Math.abs(periods - last)));
    last = periods;
    // The level is reflected at 0 and 1.
    level = 1 - Math.abs(1 - Math.abs(level));
    return level;
  };
}

/** A Lehmer generator, started from a hash of the seed. */
function seededRandom(seed: string): () => number {
  const MODULUS = 2 ** 31 - 1;
  let state = 1;
  const next = (salt = 0) => {
    state = ((state + salt) * 48271) % MODULUS || 1;
    return state / MODULUS;
  };
  for (const character of `${seed}..`) next(character.charCodeAt(0));
  return () => next();
}
