// The cases that stand on a tag or a group, for all lamps and symbols that show their tags.
import type { CoreObject } from '../../core/core-object.js';
import { isSame, type NamedState } from './states.js';
import { ownersOf } from './tag-group.js';

/** What a `<cgi-case>` says about one state. */
export interface StateCase {
  /** The value, or the name of the state. */
  readonly value: string | undefined;
  readonly label: string;
  readonly look: string | undefined;
  readonly color: string | undefined;
  /** A mistake in the case. */
  readonly mistake: string | undefined;
}

const casesByHolder = new WeakMap<CoreObject, readonly StateCase[]>();

export function setCases(holder: CoreObject, cases: readonly StateCase[]): void {
  casesByHolder.set(holder, cases);
}

/**
 * A tag's own cases, and then those of its groups. A group's case applies only to a state of that name,
 * since one code means different things in different tags.
 */
export function casesOf(
  tag: CoreObject,
  states: readonly NamedState[] | undefined,
): readonly StateCase[] | undefined {
  const own = casesByHolder.get(tag);
  if (!states) return own;
  const namesAState = ({ value }: StateCase) =>
    value === undefined || states.some(({ name }) => isSame(value, name));
  const inherited = ownersOf(tag).flatMap((group) => casesByHolder.get(group) ?? []);
  return inherited.length ? [...(own ?? []), ...inherited.filter(namesAState)] : own;
}
