import { Behavior } from '../../core/behavior.js';
import { eventNameMistake } from '../shared/event-name.js';
import { rereadMachine } from './state.js';

export class GoToBehavior extends Behavior.with({
  name: 'Go to',
  role: 'control',
  parents: ['State', 'State machine'],
  category: 'State machines',
  description:
    'Leaves its state for another, if its conditions match, and runs its actions on the way.',
  properties: {
    state: { type: 'string', required: true, description: 'The name of the state to enter.' },
    event: { type: 'string', description: 'The event that causes it.' },
    delay: { type: 'duration', min: 10, description: 'Or the time in its state that does.' },
  },
}) {
  /** @internal */
  override get trigger(): string | undefined {
    return this.props.event ?? 'timer';
  }

  override validate(): string | undefined {
    const { event, delay } = this.props;
    if ((event === undefined) === (delay === undefined))
      return 'give it either an event or a delay.';
    return eventNameMistake(event);
  }

  /** @internal A delay that was doubtful may be good again. */
  override drivesChanged(): void {
    super.drivesChanged();
    if (this.live) rereadMachine(this);
  }

  override changed(): void {
    rereadMachine(this);
  }
}
