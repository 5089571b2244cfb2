import { Behavior } from '../../core/behavior.js';
import { TimerBehavior } from '../control/timer.js';
import { checkWhenLoaded, targetOf } from '../shared/target.js';

export class StartTimerBehavior extends Behavior.with({
  name: 'Start timer',
  role: 'action',
  category: 'Actions',
  description: 'Starts or stops a timer.',
  properties: {
    target: { type: 'behavior', description: 'The timer. By default, the first on its node.' },
    command: {
      type: 'enum',
      values: ['restart', 'start', 'stop'],
      default: 'restart',
      description: 'Unlike restart, start leaves a running timer alone.',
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
