import { Behavior } from '../../core/behavior.js';
import type { SceneEvent } from '../../core/event.js';
import { ANIMATION_PHASES } from '../control/animation.js';
import { fieldOf } from '../shared/detail.js';
import { comesFrom } from '../shared/events.js';

export class CheckAnimationBehavior extends Behavior.with({
  name: 'Check animation',
  role: 'condition',
  suits: ['animation'],
  category: 'Conditions',
  description: 'Matches an animation that has started, paused, stopped or finished.',
  properties: {
    phase: {
      type: 'enum',
      values: ANIMATION_PHASES,
      default: 'finished',
      description: 'The phase that the animation has entered.',
    },
    emitter: { type: 'behavior', description: 'The animation. By default, any.' },
  },
}) {
  override test(event: SceneEvent): boolean | undefined {
    const { phase, emitter } = this.props;
    return phase === fieldOf(event, 'phase') && comesFrom(fieldOf(event, 'emitter'), emitter);
  }
}
