import { Behavior } from '../../core/behavior.js';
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

export const switchMode = {
  type: 'enum',
  values: ['on', 'off', 'toggle'],
  default: 'on',
  description: "Whether a control's state is turned on, turned off or toggled.",
} as const;

const REQUESTABLE_STATES = ['selected', 'enabled', 'disabled'];

/** Checks the state of a `change-state` event, which only control states receive. */
export function requestedStateMistake(state = ''): string | undefined {
  if (REQUESTABLE_STATES.includes(state)) return undefined;
  const hint =
    didYouMean(state, REQUESTABLE_STATES) ||
    ' To reach state machines, dispatch an event that a go-to waits for.';
  return `state: a request can make a control selected, enabled or disabled, and not ${quote(state)}.${hint}`;
}

const isStateful = (behavior: Behavior): behavior is Stateful => 'switchState' in behavior;

export function statefulFor(
  owner: Behavior<{ state: string | undefined; target: object | null | undefined }>,
): Stateful | undefined {
  const { state = '', target } = owner.props;
  if (target !== undefined && !(target instanceof Behavior)) return undefined;
  const nearby = target
    ? candidates(target as Behavior, owner)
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
