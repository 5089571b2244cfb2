import { Behavior } from '../../core/behavior.js';
import { now } from '../../core/clock.js';
import type { SceneEvent } from '../../core/event.js';
import type { PropertyMeta } from '../../core/property.js';
import { differs, QUALITIES, type Reading } from '../../core/reading.js';
import { numericReading, ReadingSource } from '../../data/tags/reading-source.js';
import type { NamedState } from '../../data/tags/states.js';
import { measurement, type TagSpec } from '../../data/tags/tag-spec.js';
import { tagService } from '../../data/tags/tag-store.js';
import { announce, shouldAnnounce, dispatchFrom } from '../shared/events.js';
import { receiveValueRequest } from '../shared/value-change.js';

/** The states of each reading's tag, for events that carry a reading away from its chain. */
const statesOfReadings = new WeakMap<object, readonly NamedState[]>();

/** The states of the tag whose reading an event carries. */
export function statesOfDetail(detail: unknown): readonly NamedState[] | undefined {
  const { emitter } = Object(detail) as { emitter?: unknown };
  if (emitter instanceof ValueBehavior) return emitter.spec?.states;
  return statesOfReadings.get(detail as object);
}

/** The states of the tag that a step takes its input from directly. */
export const inputStates = ({ parent }: Behavior): readonly NamedState[] | undefined =>
  parent instanceof ValueBehavior ? parent.spec?.states : undefined;

/** A step's input as a number. */
export const numberInput = (step: Behavior, input: Reading): Reading<number> =>
  numericReading(step, input, inputStates(step));

export const wrap = {
  type: 'number',
  min: 0,
  description: 'For a value that wraps round, one full turn, such as 360.',
} as const satisfies PropertyMeta;

export class ValueBehavior extends Behavior.with({
  name: 'Value',
  role: 'value',
  category: 'Value processing',
  description: 'Starts a chain, from a tag or its own value.',
  properties: {
    tag: { type: 'string', description: 'The tag to read.' },
    value: { type: 'value', description: 'The value, when there is no tag.' },
    quality: {
      type: 'enum',
      values: QUALITIES,
      default: 'good',
      description: 'The quality of `value`.',
    },
    staleAfter: {
      ...measurement.staleAfter,
      description: 'The time without a new value after which the value is stale.',
    },
    announce,
  },
  inputs: ['change-value'],
  outputs: ['value-changed'],
}) {
  readonly #source = new ReadingSource(this.props, (reading) => this.#onReading(reading));

  /** @internal The declaration of the behavior's tag. */
  get spec(): TagSpec | undefined {
    return this.#source.spec;
  }

  override init(): void {
    this.#source.valueSetAt = this.inheritedValueTime ?? this.#source.valueSetAt;
    this.#bind();
    this.#source.send();
  }

  override rebind(): void {
    if (this.#bind()) this.#source.send();
  }

  override changed(name: string): void {
    if (name === 'tag') this.#bind();
    this.#source.send();
  }

  override onEvent(request: SceneEvent): void {
    receiveValueRequest(this, request);
  }

  override dispose(): void {
    this.#source.stop();
  }

  /** @internal */
  override propertyChanged(name: string): void {
    if (name === 'value') this.#source.valueSetAt = now();
    super.propertyChanged(name);
  }

  #bind(): boolean {
    return this.#source.bind(this.props.tag ? this.service(tagService) : undefined);
  }

  #onReading(reading: Reading): void {
    const before = this.output;
    const states = typeof reading.value === 'string' && this.spec?.states;
    if (states) statesOfReadings.set(reading, states);
    this.emit(reading);
    if (before && shouldAnnounce(this, 'value-changed') && differs(this.output, before)) {
      dispatchFrom(this, 'value-changed', this.output);
    }
  }
}
