import { Behavior } from '../../core/behavior.js';
import { automaticCause } from '../../core/operator-input.js';
import type { SceneEvent } from '../../core/event.js';
import { readingOf } from '../../core/reading.js';
import { sendCommand, copyToLocalTag } from '../shared/command.js';
import { degradedReadingIn, fieldProperty, readingIn } from '../shared/detail.js';

export class WriteBehavior extends Behavior.with({
  name: 'Write',
  role: 'action',
  category: 'Actions',
  description: 'Commands a tag to take a value. The outcome comes back as a command event.',
  properties: {
    tag: { type: 'string', required: true, description: 'The tag to command.' },
    value: { type: 'value', description: "What to write. By default, the event's value." },
    field: fieldProperty,
  },
  outputs: ['command'],
}) {
  /** @internal */
  override get copiesInput(): boolean {
    return this.props.value === undefined;
  }

  override run(event: SceneEvent): void {
    const { tag = '', value, field } = this.props;
    const degraded =
      this.copiesInput && automaticCause.depth ? degradedReadingIn(event, field) : undefined;
    if (degraded) return copyToLocalTag(this, tag, degraded);
    const reading = value === undefined ? readingIn(event, field) : readingOf(value);
    sendCommand(this, event, tag, reading.quality === 'good' ? reading.value : null);
  }
}
