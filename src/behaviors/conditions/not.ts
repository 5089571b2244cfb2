import { Behavior } from '../../core/behavior.js';
import type { SceneEvent } from '../../core/event.js';
import { expectConditions, verdict } from '../shared/rule.js';

export class NotBehavior extends Behavior.with({
  name: 'Not',
  role: 'condition',
  children: ['condition'],
  category: 'Conditions',
  description: 'Matches if the condition in it surely does not. Unknown stays unknown.',
}) {
  override init(): void {
    expectConditions(this);
  }

  override test(event: SceneEvent): boolean | undefined {
    const inner = this.children.length ? verdict(this, event) : undefined;
    return inner === undefined ? undefined : !inner;
  }
}
