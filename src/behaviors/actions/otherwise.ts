import { Behavior } from '../../core/behavior.js';

export class OtherwiseBehavior extends Behavior.with({
  name: 'Otherwise',
  role: 'action',
  parents: ['Conditional'],
  children: ['action'],
  category: 'Actions',
  description: "Runs its actions if its conditional's conditions are known not to match.",
}) {}
