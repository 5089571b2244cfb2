import { Behavior } from '../../core/behavior.js';
import { type SceneEvent, STRATEGIES } from '../../core/event.js';
import { sentNameMistake } from '../shared/announce.js';

export class DispatchBehavior extends Behavior.with({
  name: 'Dispatch',
  role: 'action',
  category: 'Actions',
  description: 'Sends an event.',
  properties: {
    event: { type: 'string', required: true, description: 'The name of the event.' },
    strategy: {
      type: 'enum',
      values: STRATEGIES,
      default: 'bubble',
      description: 'The route of the event.',
    },
    target: {
      type: 'node',
      description: "The node to send the event to. By default, the behavior's own.",
    },
    value: {
      type: 'value',
      description: 'The detail of the event. By default, that of the event being handled.',
    },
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
