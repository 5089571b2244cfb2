import { Behavior } from '../../core/behavior.js';
import type { SceneEvent } from '../../core/event.js';
import { requireConditions, evaluateAll } from '../shared/rule.js';

export class NotBehavior extends Behavior.with({
  name: 'Not',
  role: 'condition',
  children: ['condition'],
  category: 'Conditions',
  description:
    'Matches if the nested condition is known not to match. An unknown result stays unknown.',
}) {
  override init(): void {
    requireConditions(this);
  }

  override test(event: SceneEvent): boolean | undefined {
    const inner = this.children.length ? evaluateAll(this, event) : undefined;
    return inner === undefined ? undefined : !inner;
  }
}
