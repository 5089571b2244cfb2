import { Behavior } from '../../core/behavior.js';
import { type SceneEvent, STRATEGIES } from '../../core/event.js';
import { sentNameMistake } from '../shared/event-name.js';

export class DispatchBehavior extends Behavior.with({
  name: 'Dispatch',
  role: 'action',
  category: 'Actions',
  description: 'Sends an event.',
  properties: {
    event: { type: 'string', required: true, description: 'The name of the event.' },
    strategy: { type: 'enum', values: STRATEGIES, default: 'bubble', description: 'Its route.' },
    target: { type: 'node', description: 'The node to send it to, if not its own.' },
    value: { type: 'value', description: 'Its detail. By default, that of the event handled.' },
  },
}) {
  override validate(): string | undefined {
    return sentNameMistake(this.props.event);
  }

  override run(cause: SceneEvent): void {
    const { event, strategy, target = this.node, value: detail = cause.detail } = this.props;
    if (event) target?.dispatch(event, { strategy, detail });
  }
}
