import { touch } from '../../core/lifecycle.js';
import { Part } from '../../core/part.js';
import type { PropsOf, Schema } from '../../core/property.js';
import type { TagStore } from './tag-store.js';

const properties = {
  /** Put in front of the name of each tag in it, such as `pump1/`. */
  namePrefix: { type: 'string', default: '', alias: 'prefix' },
} as const satisfies Schema;

export type TagGroupProps = PropsOf<typeof properties>;

/** Holds what some tags share. The tags look it up. */
export class TagGroup<P extends TagGroupProps = TagGroupProps> extends Part<P> {
  static override readonly meta: { readonly properties: Schema } = { properties };

  override changed(): void {
    touch(this);
  }

  /** @internal A mistake here makes the tags bad, so they must hear of it. */
  override faultsChanged(): void {
    for (const part of this.parts) part.faultsChanged();
  }
}

/** The groups around a part, and then its source, from the innermost out. */
export const ownersOf = ({ owner }: Part): Part[] => (owner ? [owner, ...ownersOf(owner)] : []);

/** What its groups put in front of a name. */
export const prefixOf = (part: Part): string =>
  ownersOf(part).reduce(
    (inner, owner) =>
      (owner instanceof TagGroup ? (owner as TagGroup).props.namePrefix : '') + inner,
    '',
  );

/** The tag that a part means by a name: one of its own group if there is such, and else the name as it is. */
export const nameNear = (part: Part, name: string, store: TagStore): string =>
  store.spec(prefixOf(part) + name) ? prefixOf(part) + name : name;
