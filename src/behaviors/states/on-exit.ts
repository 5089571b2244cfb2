import { Behavior } from '../../core/behavior.js';

export class OnExitBehavior extends Behavior.with({
  name: 'On exit',
  role: 'control',
  parents: ['State'],
  category: 'State machines',
  description: 'Runs its actions when its state is left, if its conditions match.',
}) {}
