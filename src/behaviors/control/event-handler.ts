import { Behavior } from '../../core/behavior.js';
import type { Cancel } from '../../core/clock.js';
import type { SceneEvent } from '../../core/event.js';
import { eventNameMistake } from '../event-name.js';

export class EventHandlerBehavior extends Behavior.with({
  name: 'Event handler',
  role: 'control',
  category: 'Event handling',
  description: 'Upon an event, when all its conditions match, runs its actions in order.',
  properties: {
    event: { type: 'string', required: true, description: 'The name of the event.' },
  },
}) {
  #stopListening?: Cancel;

  override validate(): string | undefined {
    return eventNameMistake(this.props.event);
  }

  override init(): void {
    this.changed();
  }

  override changed(): void {
    this.#stopListening?.();
    if (this.props.event) this.#stopListening = this.listen(this.props.event);
  }

  override onEvent(event: SceneEvent): void {
    const { children } = this;
    const matches = children.every(
      (child) => !child.plays('condition') || child.ask(event) === true,
    );
    if (!matches) return;
    for (const child of children) if (child.plays('action')) child.perform(event);
  }
}
