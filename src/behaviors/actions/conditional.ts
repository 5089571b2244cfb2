import { Behavior } from '../../core/behavior.js';
import type { SceneEvent } from '../../core/event.js';
import { runActions, evaluateAll } from '../shared/rule.js';
import { OtherwiseBehavior } from './otherwise.js';

export class ConditionalBehavior extends Behavior.with({
  name: 'Conditional',
  role: 'action',
  children: ['condition', 'action'],
  category: 'Actions',
  description: 'Runs its actions if all its conditions match.',
}) {
  override run(event: SceneEvent): void {
    const matches = evaluateAll(this, event);
    if (matches) runActions(this, event);
    if (matches !== false) return;
    for (const child of this.children) {
      if (child instanceof OtherwiseBehavior && child.isReliable) runActions(child, event);
    }
  }
}
