import { Behavior } from '../../core/behavior.js';
import { type Reading, withWorseQuality, withRange } from '../../core/reading.js';
import { startUp } from '../../core/start-up.js';
import { measurementMistake } from '../../data/tags/tag-spec.js';
import type { AnimationBehavior } from '../control/animation.js';
import { animationOf, animationProperties } from '../shared/clip.js';
import { numberInput } from './value.js';
import { runSideEffects } from './side-effects.js';

export class JumpToKeyframeBehavior extends Behavior.with({
  name: 'Jump to keyframe',
  role: 'value',
  needsInput: true,
  children: [],
  category: 'Value processing',
  description: 'Holds an animation at the point that a number stands for.',
  properties: {
    ...animationProperties,
    min: { type: 'number', default: 0, description: 'The number for the start of the animation.' },
    max: { type: 'number', default: 1, description: 'The number for the end of the animation.' },
  },
}) {
  #animation: AnimationBehavior | undefined;

  override validate(): string | undefined {
    return measurementMistake(this.props);
  }

  override process(input: Reading): void {
    const { min, max } = this.props;
    const reading = withRange(numberInput(this, input), min, max);
    const animation = animationOf(this);
    if (animation !== this.#animation) this.dispose();
    this.#animation = animation;
    // An animation that was just created has not started yet.
    if (animation?.live === false)
      startUp('chains', () => animation.live && this.writersChanged(), this);
    const progress = ((reading.value ?? min) - min) / (max - min) || 0;
    runSideEffects(this, () => animation?.seek(progress, withWorseQuality(reading, input)));
  }

  override dispose(): void {
    this.#animation?.cancel();
    this.#animation = undefined;
  }
}
