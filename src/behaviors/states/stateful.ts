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
  from: Behavior<{ state: string | undefined; target: Behavior | null | undefined }>,
): Stateful | undefined {
  const { state = '', target } = from.props;
  if (target === null) return undefined;
  const around = target
    ? candidates(target, from)
    : [...enclosing(from), ...lineageOf(from.node).flatMap(({ behaviors }) => behaviors)];
  const all = around.filter(isStateful);
  const found = all.find(({ stateNames }) => stateNames.includes(state));
  if (!found) {
    const hint = didYouMean(
      state,
      all.flatMap(({ stateNames }) => stateNames),
    );
    const where = target ? 'its target has no' : 'no state-machine or control-state here has a';
    from.report({ code: 'broken-reference', message: `${where} state ${quote(state)}.${hint}` });
  }
  return found;
}

const enclosing = ({ parent }: Behavior): Behavior[] =>
  parent ? [parent, ...enclosing(parent)] : [];
