import type { Behavior } from '../../core/behavior.js';
import { lineageOf } from '../../core/ancestors.js';
import { quote } from '../../core/problem.js';
import { didYouMean } from '../../core/suggest.js';
import { candidates } from '../shared/target.js';

/** What `check-state` and `change-state` work on. */
export interface Stateful extends Behavior {
  readonly stateNames: readonly string[];
  isIn(state: string): boolean | undefined;
  /** Turns a state on or off. Returns the reason if that is not possible. */
  switchState(state: string, on: boolean): string | undefined;
}

export const stateProperties = {
  state: { type: 'string', required: true, description: 'The name of the state.' },
  target: {
    type: 'behavior',
    description: 'A state-machine or control-state. By default, the nearest with that state.',
  },
} as const;

const isStateful = (behavior: Behavior): behavior is Stateful => 'switchState' in behavior;

export function statefulFor(
  owner: Behavior<{ state: string | undefined; target: Behavior | null | undefined }>,
): Stateful | undefined {
  const { state = '', target } = owner.props;
  if (target === null) return undefined;
  const nearby = target
    ? candidates(target, owner)
    : [...ancestorsOf(owner), ...lineageOf(owner.node).flatMap(({ behaviors }) => behaviors)];
  const statefuls = nearby.filter(isStateful);
  const found = statefuls.find(({ stateNames }) => stateNames.includes(state));
  if (!found) {
    const names = statefuls.flatMap(({ stateNames }) => stateNames);
    const hint = didYouMean(state, names);
    const where = target ? 'the target has no' : 'no state-machine or control-state here has a';
    owner.report({ code: 'broken-reference', message: `${where} state ${quote(state)}.${hint}` });
  }
  return found;
}

const ancestorsOf = ({ parent }: Behavior): Behavior[] =>
  parent ? [parent, ...ancestorsOf(parent)] : [];
