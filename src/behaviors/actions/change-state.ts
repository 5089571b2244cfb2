import { Behavior } from '../../core/behavior.js';
import { checkWhenLoaded } from '../shared/target.js';
import { statefulFor, stateProperties } from '../states/stateful.js';

export class ChangeStateBehavior extends Behavior.with({
  name: 'Change state',
  role: 'action',
  category: 'Actions',
  description: 'Puts a state machine in a state, or makes a control selected, enabled or disabled.',
  properties: {
    ...stateProperties,
    mode: {
      type: 'enum',
      values: ['on', 'off', 'toggle'],
      default: 'on',
      description: "Whether a control's state is turned on, turned off or toggled.",
    },
  },
}) {
  override init(): void {
    checkWhenLoaded(this, () => statefulFor(this));
  }

  override run(): void {
    const { state = '', mode } = this.props;
    const stateful = statefulFor(this);
    if (!stateful) return;
    const on = mode === 'toggle' ? !stateful.isIn(state) : mode === 'on';
    const message = stateful.switchState(state, on);
    if (message) this.report({ code: 'bad-value', message });
  }
}
