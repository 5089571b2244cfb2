import { Behavior } from '../../core/behavior.js';
import { type Cancel, now } from '../../core/clock.js';
import { differs, QUALITIES, readingOf } from '../../core/reading.js';
import { asStale, Freshness } from '../../data/tags/freshness.js';
import type { NamedState } from '../../data/tags/states.js';
import { measurement, type TagSpec } from '../../data/tags/tag-spec.js';
import { tagService, type TagStore } from '../../data/tags/tag-store.js';
import { announce, announces, tellOf } from '../shared/announce.js';

/** For the readings of tags with states, which events carry away from their chain. */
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

export class ValueBehavior extends Behavior.with({
  name: 'Value',
  role: 'value',
  category: 'Value processing',
  description: 'Starts a chain, from a tag or its own value.',
  properties: {
    tag: { type: 'string', description: 'The tag to follow.' },
    value: { type: 'value', description: 'The value, when there is no tag.' },
    quality: { type: 'enum', values: QUALITIES, default: 'good', description: 'Of its value.' },
    staleAfter: { ...measurement.staleAfter, description: 'Silence that makes it stale.' },
    announce,
  },
  outputs: ['value-changed'],
}) {
  #setAt = now();
  #bound?: { store: TagStore; tag: string; cancel: Cancel };
  readonly #freshness = new Freshness(() => this.#send());

  /** @internal The declaration of its tag. */
  get spec(): TagSpec | undefined {
    return this.#bound?.store.spec(this.#bound.tag);
  }

  override init(): void {
    this.#setAt = this.inheritedAt ?? this.#setAt;
    this.#bind();
    this.#send();
  }

  override rebind(): void {
    if (this.#bind()) this.#send();
  }

  override changed(name: string): void {
    if (name === 'tag') this.#bind();
    this.#send();
  }

  override dispose(): void {
    this.#unbind();
    this.#freshness.stop();
  }

  /** @internal A value's age counts also while it is off the page. */
  override propertyChanged(name: string): void {
    if (name === 'value') this.#setAt = now();
    super.propertyChanged(name);
  }

  /** Follows the tag in the store that now applies. Returns whether either is new. */
  #bind(): boolean {
    const { tag } = this.props;
    const store = tag === undefined ? undefined : this.service(tagService);
    if (this.#bound?.tag === tag && this.#bound?.store === store) return false;
    this.#unbind();
    if (store && tag) this.#bound = { store, tag, cancel: store.watch(tag, () => this.#send()) };
    return true;
  }

  #unbind(): void {
    this.#bound?.cancel();
    this.#bound = undefined;
  }

  #send(): void {
    const bound = this.#bound;
    const { value, quality, staleAfter } = this.props;
    const reading = bound ? bound.store.shown(bound.tag) : readingOf(value, quality, this.#setAt);
    const arrived = bound ? bound.store.arrived(bound.tag) : this.#setAt;
    this.#freshness.expect(arrived, reading.value === null ? undefined : staleAfter);
    // A stale tag has told its own age.
    const stale = reading.quality === 'stale' ? !bound : this.#freshness.overdue;
    const before = this.output;
    const undated = stale && bound?.store.entry(bound.tag)?.undated;
    const output = stale ? asStale(reading, undated ? undefined : arrived) : reading;
    const states = typeof output.value === 'string' && this.spec?.states;
    if (states) statesOfReadings.set(output, states);
    this.emit(output);
    if (before && announces(this, 'value-changed') && differs(this.output, before)) {
      tellOf(this, 'value-changed', this.output);
    }
  }
}
