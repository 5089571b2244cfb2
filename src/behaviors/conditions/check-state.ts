import { Behavior } from '../../core/behavior.js';
import { checkWhenLoaded } from '../shared/target.js';
import { statefulFor, stateProperties } from '../states/stateful.js';

export class CheckStateBehavior extends Behavior.with({
  name: 'Check state',
  role: 'condition',
  category: 'Conditions',
  description: 'Matches while a state machine or a control is in a state.',
  properties: stateProperties,
}) {
  override init(): void {
    checkWhenLoaded(this, () => statefulFor(this));
  }

  override test(): boolean | undefined {
    const stateful = statefulFor(this);
    return stateful?.isReliable ? stateful.isIn(this.props.state!) : undefined;
  }
}
