import { Invalid } from '../../core/convert.js';
import { Part } from '../../core/part.js';
import { quote } from '../../core/problem.js';
import type { PropsOf, Schema } from '../../core/property.js';
import { type Reading, readingOf } from '../../core/reading.js';
import type { Source } from './source.js';
import { type NamedState, stateName, toStates } from './states.js';
import type { Arrival } from './tag-entry.js';
import { ownersOf, prefixOf, TagGroup } from './tag-group.js';
import { LIMITS, measurement, measurementMistake, TAG_TYPES, type TagSpec } from './tag-spec.js';
import { tagService, type TagStore } from './tag-store.js';

const properties = {
  /** What instruments and behaviors call it. */
  name: { type: 'string', required: true },
  /** With a min or max, it is number, and with states, enum. */
  type: { type: 'enum', values: TAG_TYPES },
  /** Those of an enum, such as `0: Stopped; 1: Running`. Its value is the name. */
  states: { type: 'string' },
  /** The value of a local tag. */
  value: { type: 'value' },
  ...measurement,
  /** The least that may be written. By default, the low end of the range. */
  writeMin: { type: 'number' },
  /** The most that may be written. By default, the high end of the range. */
  writeMax: { type: 'number' },
} as const satisfies Schema;

export type TagProps = PropsOf<typeof properties>;

/** With no proof that a device is alive, this much silence makes its tags stale. */
const REMOTE_STALE_AFTER = 60_000;

/** All that lay claim to each name in each store. The first one holds it. */
const claims = new WeakMap<TagStore, Map<string, Tag[]>>();

/** Declares a tag for as long as it is live. Inside a source it is remote, and otherwise local. */
export class Tag<P extends TagProps = TagProps> extends Part<P> {
  static override readonly meta: { readonly properties: Schema } = { properties };

  #claim?: { store: TagStore; name: string; rivals: Tag[] };

  /** Its name, after the prefixes of its groups. */
  get fullName(): string | undefined {
    const { name } = this.props;
    return name && prefixOf(this) + name;
  }

  get source(): Source | undefined {
    return ownersOf(this).find((owner) => !(owner instanceof TagGroup)) as Source | undefined;
  }

  /** Where it is declared, unless another tag has its name. */
  get held(): { store: TagStore; name: string } | undefined {
    return this.#claim?.rivals[0] === this ? this.#claim : undefined;
  }

  override init(): void {
    this.#declare();
  }

  override rebind(): void {
    this.#declare();
  }

  override changed(name: string): void {
    if (name !== 'value') this.#declare();
    else this.#publishValue();
  }

  override dispose(): void {
    this.#withdraw();
  }

  override validate(): string | undefined {
    const { type, states, writeMin = -Infinity, writeMax = Infinity } = this.props;
    const parsed = toStates(states ?? '');
    if (parsed instanceof Invalid) return `states: ${parsed.reason}`;
    if (type && (type === 'enum') !== !!states) return 'type="enum" and states go together.';
    if (writeMin > writeMax) return `write-min ${writeMin} is above write-max ${writeMax}.`;
    return measurementMistake(this.props);
  }

  /** @internal */
  override faultsChanged(): void {
    if (this.#claim) this.publishSpec();
  }

  /** Gives the tag a reading. */
  publish(reading: Reading, arrival?: Arrival): void {
    const { held } = this;
    held?.store.publish(held.name, reading, arrival);
  }

  /** Makes the tag stale until its next reading. */
  cutOff(): void {
    this.held?.store.cutOff(this.held.name);
  }

  /** Called when it comes to hold its name. */
  protected begin(): void {
    const { value } = this.props;
    // Putting an element back on the page is no news of its value.
    const known = this.inheritedAt !== undefined && this.held!.store.arrived(this.held!.name) > 0;
    if (value !== undefined && !known) this.#publishValue();
  }

  /** A mistake in it, in a group around it or in its source. */
  protected get mistake(): string | undefined {
    return [this, ...ownersOf(this)].find(({ fault }) => fault)?.fault?.message;
  }

  protected get states(): readonly NamedState[] | undefined {
    const states = this.props.states ? toStates(this.props.states) : undefined;
    return states instanceof Invalid ? undefined : states;
  }

  protected get spec(): TagSpec {
    const { props, source, states } = this;
    const refusal = source?.refusal;
    return {
      ...props,
      type: props.type ?? (states && 'enum'),
      states,
      convert: states && ((value) => stateName(states, value, 'name')),
      staleAfter: props.staleAfter ?? (source && REMOTE_STALE_AFTER),
      remote: !!source,
      host: this.host,
      send: refusal ? (command) => command.refuse(refusal) : undefined,
      fault: this.mistake,
      faultyLimits: this.fault && LIMITS.filter((limit) => this.hasFaultIn(limit)),
      onMisfit: (message) => this.fault ?? this.report({ code: 'bad-value', message }),
    };
  }

  protected publishSpec(): void {
    this.held?.store.declare(this.held.name, this.spec);
  }

  /** A value that a chain sets comes with the chain's quality and age. */
  #publishValue(): void {
    const { held } = this;
    if (!held || this.source) return;
    const { value } = this.props;
    const drive = this.drives.findLast((each) => each.name === 'value' && each.value === value);
    if (drive && value !== undefined) held.store.copy(held.name, drive.reading);
    else this.publish(readingOf(value));
  }

  #declare(): void {
    const name = this.fullName;
    const store = this.service(tagService);
    if (this.#claim?.store === store && this.#claim.name === name) return this.publishSpec();
    this.#withdraw();
    if (name === undefined) return;
    const names = claims.get(store) ?? new Map<string, Tag[]>();
    const rivals = names.get(name) ?? [];
    claims.set(store, names.set(name, rivals));
    rivals.push(this);
    this.#claim = { store, name, rivals };
    this.#takeTurn();
  }

  #takeTurn(): void {
    const message = `the tag ${quote(this.fullName)} is already declared. Rename or remove one.`;
    this.flag('(name)', this.held ? undefined : { code: 'duplicate', message });
    this.publishSpec();
    if (this.held) this.begin();
  }

  #withdraw(): void {
    if (!this.#claim) return;
    const { store, name, rivals } = this.#claim;
    const { held } = this;
    this.#claim = undefined;
    rivals.splice(rivals.indexOf(this), 1);
    if (!held) return;
    store.declare(name, undefined);
    if (rivals[0]) rivals[0].#takeTurn();
    else claims.get(store)?.delete(name);
  }
}
