import { touch } from '../../core/lifecycle.js';
import { Part } from '../../core/part.js';
import type { PropsOf, Schema } from '../../core/property.js';
import type { TagStore } from './tag-store.js';

const properties = {
  /** A prefix for the name of each tag in the group, such as `pump1/`. */
  namePrefix: { type: 'string', default: '', alias: 'prefix' },
} as const satisfies Schema;

export type TagGroupProps = PropsOf<typeof properties>;

/** Holds the settings that its tags inherit. */
export class TagGroup<P extends TagGroupProps = TagGroupProps> extends Part<P> {
  static override readonly meta: { readonly properties: Schema } = { properties };

  override changed(): void {
    touch(this);
  }

  /** @internal A mistake in the group makes its tags bad, so they are notified. */
  override faultsChanged(): void {
    for (const part of this.parts) part.faultsChanged();
  }
}

/** The groups around a part, and then its source, from the innermost out. */
export const ownersOf = ({ owner }: Part): Part[] => (owner ? [owner, ...ownersOf(owner)] : []);

/** The joined name prefixes of the groups around a part. */
export const prefixOf = (part: Part): string =>
  ownersOf(part).reduce(
    (inner, owner) =>
      (owner instanceof TagGroup ? (owner as TagGroup).props.namePrefix : '') + inner,
    '',
  );

/** Resolves a tag's name: to the tag in the part's own group if there is one, and otherwise to the name as written. */
export const resolveTagName = (part: Part, name: string, store: TagStore): string =>
  store.spec(prefixOf(part) + name) ? prefixOf(part) + name : name;
