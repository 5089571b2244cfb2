import { Behavior } from '../../core/behavior.js';
import type { Cancel } from '../../core/clock.js';
import type { SceneEvent } from '../../core/event.js';
import { markForUpdate } from '../../core/lifecycle.js';
import { eventNameMistake } from '../shared/events.js';
import { applyRule } from '../shared/rule.js';

export class EventHandlerBehavior extends Behavior.with({
  name: 'Event handler',
  role: 'control',
  category: 'Control',
  description: 'Runs its actions in order when an event arrives and all its conditions match.',
  properties: {
    event: { type: 'string', required: true, description: 'The name of the event.' },
  },
}) {
  #stopListening?: Cancel;

  /** @internal */
  override get trigger(): string | undefined {
    return this.props.event;
  }

  override validate(): string | undefined {
    if (this.props.event === 'long-click' && this.node?.kind === 'control')
      return 'event: a control sends no "long-click". Put the handler in a <button> or a touchable node.';
    return eventNameMistake(this.props.event);
  }

  override init(): void {
    if (this.props.event) this.#stopListening = this.listen(this.props.event);
  }

  override changed(): void {
    this.#stopListening?.();
    this.init();
    // The conditions must be checked against the new event.
    markForUpdate(this);
  }

  override onEvent(event: SceneEvent): void {
    applyRule(this, event);
  }
}
