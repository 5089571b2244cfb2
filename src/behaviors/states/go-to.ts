import { Behavior } from '../../core/behavior.js';
import { eventNameMistake } from '../shared/events.js';
import { refreshMachine } from './state.js';

export class GoToBehavior extends Behavior.with({
  name: 'Go to',
  role: 'control',
  parents: ['State', 'State machine'],
  category: 'State machines',
  description:
    'Leaves its state for another, if its conditions match, and runs its actions on the way.',
  properties: {
    state: { type: 'string', required: true, description: 'The name of the state to enter.' },
    event: { type: 'string', description: 'The event that causes the transition.' },
    delay: {
      type: 'duration',
      min: 10,
      description:
        'In place of an event: the time in the state after which the transition happens.',
    },
  },
}) {
  /** @internal */
  override get trigger(): string | undefined {
    return this.props.event ?? 'timer';
  }

  override validate(): string | undefined {
    const { event, delay } = this.props;
    if ((event === undefined) === (delay === undefined))
      return 'go-to needs exactly one of the attributes "event" and "delay".';
    return eventNameMistake(event);
  }

  /** @internal A delay that came from a bad reading may be good again. */
  override writersChanged(): void {
    super.writersChanged();
    if (this.live) refreshMachine(this);
  }

  override changed(): void {
    refreshMachine(this);
  }
}
