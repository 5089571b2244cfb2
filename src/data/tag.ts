import { Part } from '../core/part.js';
import { quote } from '../core/problem.js';
import type { PropsOf, Schema } from '../core/property.js';
import { measurement, measurementMistake, TAG_TYPES, type TagSpec } from './tag-spec.js';
import { type SetOptions, tagService, type TagStore } from './tag-store.js';

const properties = {
  /** What instruments and behaviors call it. */
  name: { type: 'string', required: true },
  /** With a min or max, it is number. */
  type: { type: 'enum', values: TAG_TYPES },
  /** The value of a local tag. */
  value: { type: 'value' },
  ...measurement,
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

  override init(): void {
    this.#declare();
  }

  override rebind(): void {
    this.#declare();
  }

  override changed(name: string): void {
    if (name === 'value') this.publish(this.props.value);
    else this.#declare();
  }

  override dispose(): void {
    this.#withdraw();
  }

  override validate(): string | undefined {
    return measurementMistake(this.props);
  }

  /** @internal */
  override faultsChanged(): void {
    if (this.#claim) this.#publishSpec();
  }

  /** Gives the tag a reading. */
  publish(value: unknown, options?: SetOptions): void {
    this.#held?.store.set(this.#held.name, value, options);
  }

  /** Makes the tag stale until its next reading. */
  cutOff(): void {
    this.#held?.store.cutOff(this.#held.name);
  }

  /** Called when it comes to hold its name. */
  protected begin(): void {
    const { value, name = '' } = this.props;
    // Putting an element back on the page is no news of its value.
    const known = this.inheritedAt !== undefined && this.service(tagService).arrived(name) > 0;
    if (value !== undefined && !known) this.publish(value);
  }

  get #held() {
    return this.#claim?.rivals[0] === this ? this.#claim : undefined;
  }

  #declare(): void {
    const { name } = this.props;
    const store = this.service(tagService);
    if (this.#claim?.store === store && this.#claim.name === name) return this.#publishSpec();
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
    const message = `the tag ${quote(this.props.name)} is already declared. Rename or remove one.`;
    this.flag('(name)', this.#held ? undefined : { code: 'duplicate', message });
    this.#publishSpec();
    if (this.#held) this.begin();
  }

  #withdraw(): void {
    if (!this.#claim) return;
    const { store, name, rivals } = this.#claim;
    const held = this.#held;
    this.#claim = undefined;
    rivals.splice(rivals.indexOf(this), 1);
    if (!held) return;
    store.declare(name, undefined);
    if (rivals[0]) rivals[0].#takeTurn();
    else claims.get(store)?.delete(name);
  }

  #publishSpec(): void {
    const remote = this.owner !== undefined;
    const spec: TagSpec = {
      ...this.props,
      staleAfter: this.props.staleAfter ?? (remote ? REMOTE_STALE_AFTER : undefined),
      remote,
      fault: (this.fault ?? this.owner?.fault)?.message,
      onMisfit: (message) => this.fault ?? this.report({ code: 'bad-value', message }),
    };
    this.#held?.store.declare(this.#held.name, spec);
  }
}
