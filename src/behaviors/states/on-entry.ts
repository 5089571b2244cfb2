import { Behavior } from '../../core/behavior.js';

export class OnEntryBehavior extends Behavior.with({
  name: 'On entry',
  role: 'control',
  parents: ['State'],
  category: 'State machines',
  description: 'Runs its actions when its state is entered, if its conditions match.',
}) {}
