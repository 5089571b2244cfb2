import { markForUpdate } from '../../core/lifecycle.js';
import { CoreObject } from '../../core/core-object.js';
import type { PropsOf, Schema } from '../../core/property.js';
import type { TagStore } from './tag-store.js';

const properties = {
  /** A prefix for the name of each tag in the group, such as `pump1/`. */
  namePrefix: { type: 'string', default: '', alias: 'prefix' },
} as const satisfies Schema;

export type TagGroupProps = PropsOf<typeof properties>;

/** Holds the settings that its tags inherit. */
export class TagGroup<P extends TagGroupProps = TagGroupProps> extends CoreObject<P> {
  static override readonly meta: { readonly properties: Schema } = { properties };

  override changed(): void {
    markForUpdate(this);
  }

  /** @internal A mistake in the group makes its tags bad, so they are notified. */
  override faultsChanged(): void {
    for (const object of this.childObjects) object.faultsChanged();
  }
}

/** The groups around a core object, and then its source, from the innermost out. */
export const ownersOf = ({ owner }: CoreObject): CoreObject[] =>
  owner ? [owner, ...ownersOf(owner)] : [];

/** The joined name prefixes of the groups around a core object. */
export const prefixOf = (object: CoreObject): string =>
  ownersOf(object).reduce(
    (inner, owner) =>
      (owner instanceof TagGroup ? (owner as TagGroup).props.namePrefix : '') + inner,
    '',
  );

/** The full name of the tag in the object's own group if that tag exists, and otherwise the name as written. */
export const resolveTagName = (object: CoreObject, name: string, store: TagStore): string =>
  store.spec(prefixOf(object) + name) ? prefixOf(object) + name : name;
