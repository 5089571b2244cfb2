import { Invalid } from '../../core/convert.js';
import { CoreObject } from '../../core/core-object.js';
import { runAsAutomatic } from '../../core/operator-input.js';
import { quote } from '../../core/problem.js';
import type { PropsOf, Schema } from '../../core/property.js';
import { type Reading, readingOf, type Value } from '../../core/reading.js';
import { RememberedValue } from './remembered-value.js';
import type { Source } from './source.js';
import { sourceTimeout } from './staleness.js';
import { casesOf } from './state-cases.js';
import { type NamedState, stateName, toStates } from './states.js';
import type { Arrival } from './tag-entry.js';
import { ownersOf, prefixOf, TagGroup } from './tag-group.js';
import { LIMITS, measurement, measurementMistake, TAG_TYPES, type TagSpec } from './tag-spec.js';
import { tags, tagService, type TagStore } from './tag-store.js';

const properties = {
  /** The name by which instruments and behaviors refer to the tag. */
  name: { type: 'string', required: true },
  /** The type of the value. The default is number with a min or max, and enum with states. */
  type: { type: 'enum', values: TAG_TYPES },
  /** The states of an enum, such as `0: Stopped; 1: Running`. The tag's value is the name. */
  states: { type: 'string' },
  /** The value of a local tag. */
  value: { type: 'value' },
  /** Keeps the value of a local tag in the browser, and restores it when the page loads. */
  remember: { type: 'boolean' },
  /** Pages with the same scope share the remembered value. By default, each page has its own. */
  rememberScope: { type: 'string' },
  /** Computes the value from other tags, such as `inflow - tag('pump1/flow')`. */
  formula: { type: 'string' },
  ...measurement,
  /** The lowest value that may be written. By default, the low end of the range. */
  writeMin: { type: 'number' },
  /** The highest value that may be written. By default, the high end of the range. */
  writeMax: { type: 'number' },
} as const satisfies Schema;

export type TagProps = PropsOf<typeof properties>;

/** For each store and name, the tags that declare that name. Only the first is in effect. */
const declarations = new WeakMap<TagStore, Map<string, Tag[]>>();

/** Declares a tag for as long as this object is live. Inside a source the tag is remote, and otherwise local. */
export class Tag<P extends TagProps = TagProps> extends CoreObject<P> {
  static override readonly meta: { readonly properties: Schema } = { properties };

  #declaration?: { store: TagStore; name: string; tagsWithName: Tag[] };
  #remembered: RememberedValue | undefined;

  /** The tag's name, with the prefixes of its groups in front. */
  get fullName(): string | undefined {
    const { name } = this.props;
    return name && prefixOf(this) + name;
  }

  get source(): Source | undefined {
    return ownersOf(this).find((owner) => !(owner instanceof TagGroup)) as Source | undefined;
  }

  /** The store and the name under which the tag is declared. There is none if an earlier tag has the name. */
  get registration(): { store: TagStore; name: string } | undefined {
    return this.#declaration?.tagsWithName[0] === this ? this.#declaration : undefined;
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
    if (name === 'remember' || name === 'rememberScope') this.#remember();
  }

  override dispose(): void {
    this.#unregister();
  }

  override validate(): string | undefined {
    const { type, states, writeMin = -Infinity, writeMax = Infinity } = this.props;
    const parsed = toStates(states ?? '');
    if (parsed instanceof Invalid) return `states: ${parsed.reason}`;
    if (type && (type === 'enum') !== !!states)
      return 'type="enum" and states go together. Set both, or neither.';
    if (writeMin > writeMax) return `write-min ${writeMin} is above write-max ${writeMax}.`;
    return this.#rememberMistake() ?? measurementMistake(this.props);
  }

  /** @internal */
  override faultsChanged(): void {
    this.redeclare();
  }

  /** @internal Publishes the declaration again, after a change to something that is nested in the tag or around it. */
  redeclare(): void {
    if (this.#declaration) this.publishSpec();
  }

  /** Gives the tag a reading. */
  publish(reading: Reading, arrival?: Arrival): void {
    const { registration } = this;
    registration?.store.publish(registration.name, reading, arrival);
  }

  /** Makes the tag stale until its next reading. */
  cutOff(): void {
    this.registration?.store.cutOff(this.registration.name);
  }

  /** Called when this tag's declaration takes effect. */
  protected begin(): void {
    const { value } = this.props;
    // Putting an element back on the page must not make its old value look new.
    const hasOldValue =
      this.inheritedValueTime !== undefined &&
      this.registration!.store.arrived(this.registration!.name) > 0;
    this.#remember(() => {
      if (value !== undefined && !hasOldValue) this.#publishValue();
    });
  }

  /** A mistake in the tag, in a group around it or in its source. */
  protected get mistake(): string | undefined {
    return [this, ...ownersOf(this)].find(({ fault }) => fault)?.fault?.message;
  }

  /** Whether the device behind a source's tag is known to be alive. */
  protected get isDeviceAlive(): boolean {
    return false;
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
      cases: casesOf(this, states),
      convert: states && toStateName(states),
      staleAfter: props.staleAfter ?? (source && sourceTimeout(this.isDeviceAlive)),
      remote: !!source,
      host: this.host,
      send: refusal ? (command) => command.refuse(refusal) : undefined,
      isReachable: () => !refusal,
      fault: this.mistake,
      faultyLimits: this.fault && LIMITS.filter((limit) => this.hasFaultIn(limit)),
      onTypeMismatch: (message) => this.fault ?? this.report({ code: 'bad-value', message }),
    };
  }

  protected publishSpec(): void {
    this.registration?.store.declare(this.registration.name, this.spec);
  }

  #rememberMistake(): string | undefined {
    const { remember, rememberScope, formula, staleAfter = Infinity } = this.props;
    if (!remember) return rememberScope && 'remember-scope: add the attribute "remember".';
    if (this.source)
      return "remember: a source's tag cannot be remembered, since an old value would pass for the device's. Use a local tag.";
    if (formula) return 'remember: a computed tag cannot be remembered. Remember its inputs.';
    if (staleAfter === Infinity) return undefined;
    return 'remember: a value that goes stale would come back looking new. Remove remember or stale-after.';
  }

  /** Restores the remembered value, or else calls `useDefault`. Then stores each new value. */
  #remember(useDefault?: () => void): void {
    const { registration } = this;
    const { remember, rememberScope } = this.props;
    this.#remembered?.stop();
    this.#remembered = undefined;
    this.setFault('(remember)', undefined);
    if (!remember || !registration || this.#rememberMistake()) return useDefault?.();
    const remembered = new RememberedValue(registration.store, registration.name, rememberScope);
    if (remembered.isAvailable && registration.store !== tags && !rememberScope) {
      const message = 'remember: the tag is in a tag store of its own. Add remember-scope.';
      return this.setFault('(remember)', { code: 'missing-attribute', message });
    }
    const reading = remembered.read();
    // No action may command a source for an automatic cause.
    if (reading) runAsAutomatic(() => this.publish(reading, { live: false }));
    else useDefault?.();
    remembered.start();
    this.#remembered = remembered;
  }

  /** A value that a chain sets comes with the chain's quality and age. */
  #publishValue(): void {
    const { registration } = this;
    if (!registration || this.source) return;
    const { value } = this.props;
    const writer = this.writers.findLast(
      (candidate) => candidate.name === 'value' && candidate.value === value,
    );
    if (writer && value !== undefined) registration.store.copy(registration.name, writer.reading);
    else this.publish(readingOf(value));
  }

  #declare(): void {
    const name = this.fullName;
    const store = this.service(tagService);
    if (this.#declaration?.store === store && this.#declaration.name === name)
      return this.publishSpec();
    this.#unregister();
    if (name === undefined) return;
    const names = declarations.get(store) ?? new Map<string, Tag[]>();
    const tagsWithName = names.get(name) ?? [];
    declarations.set(store, names.set(name, tagsWithName));
    tagsWithName.push(this);
    this.#declaration = { store, name, tagsWithName };
    this.#updateRegistration();
  }

  #updateRegistration(): void {
    const message = `the tag ${quote(this.fullName)} is already declared. Rename or remove one of the declarations.`;
    this.setFault('(name)', this.registration ? undefined : { code: 'duplicate', message });
    this.publishSpec();
    if (this.registration) this.begin();
  }

  #unregister(): void {
    if (!this.#declaration) return;
    this.#remembered?.stop();
    const { store, name, tagsWithName } = this.#declaration;
    const { registration } = this;
    this.#declaration = undefined;
    tagsWithName.splice(tagsWithName.indexOf(this), 1);
    if (!registration) return;
    store.declare(name, undefined);
    if (tagsWithName[0]) tagsWithName[0].#updateRegistration();
    else declarations.get(store)?.delete(name);
  }
}

/** A closure in the class would keep a removed tag in memory, since the last value still needs this function. */
const toStateName = (states: readonly NamedState[]) => (value: Value) =>
  stateName(states, value, 'name');
