import { Behavior } from '../../core/behavior.js';
import type { SceneEvent } from '../../core/event.js';
import { requireConditions, evaluateAll } from '../shared/rule.js';

export class AllBehavior extends Behavior.with({
  name: 'All',
  role: 'condition',
  children: ['condition'],
  category: 'Conditions',
  description: 'Matches if every nested condition matches.',
}) {
  override init(): void {
    requireConditions(this);
  }

  override test(event: SceneEvent): boolean | undefined {
    return this.children.length ? evaluateAll(this, event) : undefined;
  }
}
