import { Behavior } from '../../core/behavior.js';
import type { SceneEvent } from '../../core/event.js';
import { dispatchedNameMistake, routeProperties } from '../shared/events.js';

export class DispatchBehavior extends Behavior.with({
  name: 'Dispatch',
  role: 'action',
  category: 'Actions',
  description: 'Sends an event.',
  properties: {
    event: { type: 'string', required: true, description: 'The name of the event.' },
    ...routeProperties,
    value: {
      type: 'value',
      description: 'The detail of the event. By default, the detail of the event being handled.',
    },
  },
}) {
  override validate(): string | undefined {
    return dispatchedNameMistake(this.props.event);
  }

  override run(cause: SceneEvent): void {
    const { event, strategy, target = this.node, value: detail = cause.detail } = this.props;
    if (event) target?.dispatch(event, { strategy, detail });
  }
}
