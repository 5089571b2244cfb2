import { Behavior } from '../../core/behavior.js';
import type { SceneEvent } from '../../core/event.js';
import { evaluateEach, requireConditions } from '../shared/rule.js';

export class AnyBehavior extends Behavior.with({
  name: 'Any',
  role: 'condition',
  children: ['condition'],
  category: 'Conditions',
  description: 'Matches if at least one nested condition matches.',
}) {
  override init(): void {
    requireConditions(this);
  }

  override test(event: SceneEvent): boolean | undefined {
    const results = evaluateEach(this, event);
    if (results.includes(true)) return true;
    return results.length && results.every((result) => result === false) ? false : undefined;
  }
}
