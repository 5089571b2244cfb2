import { Behavior } from '../../core/behavior.js';
import { touch } from '../../core/lifecycle.js';

export class StateBehavior extends Behavior.with({
  name: 'State',
  role: 'control',
  parents: ['State machine', 'State'],
  children: [],
  category: 'State machines',
  description: 'One state. It holds on-entry, on-exit and go-to behaviors, and states of its own.',
  properties: {
    name: { type: 'string', required: true, description: 'Unique within its machine.' },
    initial: { type: 'boolean', description: 'Entered first. By default, the first is.' },
  },
}) {
  override changed(): void {
    rereadMachine(this);
  }

  /** @internal */
  override partsChanged(): void {
    super.partsChanged();
    if (this.live) rereadMachine(this);
  }

  /** Itself, then each state that it is in. */
  get lineage(): StateBehavior[] {
    return this.parent instanceof StateBehavior ? [this, ...this.parent.lineage] : [this];
  }
}

export const statesIn = (owner: Behavior): StateBehavior[] =>
  owner.children.filter((child) => child instanceof StateBehavior);

/** Has the machine around a piece look at all of its pieces again. */
export function rereadMachine(piece: Behavior): void {
  if (piece.parent) rereadMachine(piece.parent);
  else touch(piece);
}
