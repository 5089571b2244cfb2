import { Behavior } from '../../core/behavior.js';
import type { SceneEvent } from '../../core/event.js';

export class StopEventBehavior extends Behavior.with({
  name: 'Stop event',
  role: 'action',
  category: 'Actions',
  description: 'Keeps the event from going on to other nodes.',
  properties: {
    immediate: {
      type: 'boolean',
      description: 'Also keeps the event from the later handlers of this node.',
    },
  },
}) {
  override run(event: SceneEvent): void {
    if (this.props.immediate) event.stopImmediatePropagation();
    else event.stopPropagation();
  }
}
