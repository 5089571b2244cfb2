import { Behavior } from '../../core/behavior.js';
import type { SceneEvent } from '../../core/event.js';
import { requestStrategy, requestTargetMistake, sendRequest } from '../shared/requests.js';
import { checkWhenLoaded } from '../shared/target.js';
import { noteSelectionBy } from '../states/selection-group.js';
import {
  requestedStateMistake,
  statefulFor,
  stateProperties,
  switchMode,
} from '../states/stateful.js';

export class ChangeStateBehavior extends Behavior.with({
  name: 'Change state',
  role: 'action',
  category: 'Actions',
  description: 'Puts a state machine in a state, or makes a control selected, enabled or disabled.',
  properties: {
    ...stateProperties,
    target: {
      type: 'target',
      description:
        'A state-machine or control-state. By default, the nearest with that state. With a strategy, a node.',
    },
    strategy: requestStrategy,
    mode: switchMode,
  },
  outputs: ['change-state'],
}) {
  override validate(): string | undefined {
    const { strategy, state, target } = this.props;
    if (strategy) return requestedStateMistake(state) ?? requestTargetMistake(this);
    if (!target || target instanceof Behavior) return undefined;
    return 'target: the target must be a behavior. To send the request to a node, add a strategy.';
  }

  override init(): void {
    checkWhenLoaded(this, () => this.props.strategy ?? statefulFor(this));
  }

  override run(cause: SceneEvent): void {
    const { state = '', mode, strategy } = this.props;
    if (state === 'selected') noteSelectionBy(cause);
    if (strategy) return sendRequest(this, 'change-state', { state, mode, emitter: this }, cause);
    const stateful = statefulFor(this);
    if (!stateful) return;
    const on = mode === 'toggle' ? !stateful.isIn(state) : mode === 'on';
    const message = stateful.switchState(state, on);
    if (message) this.report({ code: 'bad-value', message });
  }
}
