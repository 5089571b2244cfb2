import { Behavior } from '../../core/behavior.js';
import { markForUpdate } from '../../core/lifecycle.js';

export class StateBehavior extends Behavior.with({
  name: 'State',
  role: 'control',
  parents: ['State machine', 'State'],
  children: [],
  category: 'State machines',
  description:
    'One state of a state machine. A state holds on-entry, on-exit and go-to behaviors, and states of its own.',
  properties: {
    name: {
      type: 'string',
      required: true,
      description: 'The name of the state, unique within its machine.',
    },
    initial: {
      type: 'boolean',
      description:
        'Makes this the state that is entered first. By default, that is the first state.',
    },
  },
}) {
  override changed(): void {
    refreshMachine(this);
  }

  /** @internal */
  override childObjectsChanged(): void {
    super.childObjectsChanged();
    if (this.live) refreshMachine(this);
  }

  /** This state, then each state that contains it. */
  get lineage(): StateBehavior[] {
    return this.parent instanceof StateBehavior ? [this, ...this.parent.lineage] : [this];
  }
}

export const statesIn = (owner: Behavior): StateBehavior[] =>
  owner.children.filter((child) => child instanceof StateBehavior);

/** Makes the enclosing state machine read its states and exits again. */
export function refreshMachine(behavior: Behavior): void {
  if (behavior.parent) refreshMachine(behavior.parent);
  else markForUpdate(behavior);
}
