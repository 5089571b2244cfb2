import { Behavior } from '../../core/behavior.js';
import type { SceneEvent } from '../../core/event.js';
import { evaluateEach, requireConditions } from '../shared/rule.js';

export class AnyBehavior extends Behavior.with({
  name: 'Any',
  role: 'condition',
  children: ['condition'],
  category: 'Conditions',
  description: 'Matches if at least one condition in it does.',
}) {
  override init(): void {
    requireConditions(this);
  }

  override test(event: SceneEvent): boolean | undefined {
    const given = evaluateEach(this, event);
    if (given.includes(true)) return true;
    return given.length && given.every((answer) => answer === false) ? false : undefined;
  }
}
