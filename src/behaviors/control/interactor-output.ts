import { Behavior } from '../../core/behavior.js';
import type { Schema } from '../../core/property.js';
import { VALUE_TYPES } from '../../input/interaction/published.js';

/** What describes one output. A nested output takes from its interactor what it does not give itself. */
export const outputProperties = {
  property: {
    type: 'string',
    description: 'The property to take over. By default, the first that matches.',
  },
  valueType: {
    type: 'enum',
    values: VALUE_TYPES,
    description:
      'The type of the output. By default `number`, or the `property` if that is `position` or `orientation`.',
  },
  category: { type: 'string', description: 'The category of the output. By default, `absolute`.' },
  moveEvent: {
    type: 'string',
    description: 'The event that carries the new value. By default, `input`.',
  },
  field: {
    type: 'string',
    description:
      "The field of that event's detail to read, by default `value`. A position or an orientation may have a field for each of its numbers.",
  },
  value: { type: 'value', description: 'The new value, if a chain or a script provides it.' },
} as const satisfies Schema;

export class InteractorOutputBehavior extends Behavior.with({
  name: 'Interactor output',
  role: 'control',
  parents: ['Interactor'],
  children: [],
  category: 'Control',
  description: 'One of several outputs of an interactor, which are taken and released together.',
  properties: outputProperties,
}) {
  override changed(name: string): void {
    (this.parent as OutputOwner | undefined)?.outputChanged?.(this, name);
  }
}

interface OutputOwner {
  outputChanged?(output: Behavior, name: string): void;
}
