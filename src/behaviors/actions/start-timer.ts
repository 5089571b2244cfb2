import { Behavior } from '../../core/behavior.js';
import { TimerBehavior } from '../control/timer.js';
import { checkWhenLoaded, targetOf } from '../shared/target.js';

export class StartTimerBehavior extends Behavior.with({
  name: 'Start timer',
  role: 'action',
  category: 'Actions',
  description: 'Starts or stops a timer.',
  properties: {
    target: { type: 'behavior', description: 'The timer. By default, the first on the same node.' },
    command: {
      type: 'enum',
      values: ['restart', 'start', 'stop'],
      default: 'restart',
      description: 'What to do. Unlike restart, start does not affect a running timer.',
    },
  },
}) {
  override init(): void {
    checkWhenLoaded(this, () => targetOf(this, TimerBehavior));
  }

  override run(): void {
    const { command } = this.props;
    const timer = targetOf(this, TimerBehavior);
    if (command === 'stop') timer?.cancel();
    else if (command === 'restart' || !timer?.active) timer?.restart();
  }
}
