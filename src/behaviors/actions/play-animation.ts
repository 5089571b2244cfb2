import { Behavior } from '../../core/behavior.js';
import { animationOf, animationProperties } from '../shared/clip.js';
import { checkWhenLoaded } from '../shared/target.js';

export class PlayAnimationBehavior extends Behavior.with({
  name: 'Play animation',
  role: 'action',
  category: 'Actions',
  description: 'Plays, pauses, reverses, stops or seeks an animation.',
  properties: {
    ...animationProperties,
    command: {
      type: 'enum',
      values: ['play', 'restart', 'pause', 'reverse', 'stop', 'seek'],
      default: 'play',
      description: 'What to do.',
    },
    position: {
      type: 'number',
      default: 0,
      min: 0,
      max: 1,
      description: 'Where to seek, from 0 to 1.',
    },
  },
}) {
  override init(): void {
    checkWhenLoaded(this, () => animationOf(this));
  }

  override run(): void {
    const { command, position } = this.props;
    const animation = animationOf(this);
    if (command === 'seek') animation?.seek(position);
    else if (command === 'stop') animation?.cancel();
    else animation?.[command]();
  }
}
