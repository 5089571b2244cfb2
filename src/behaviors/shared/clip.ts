import type { Behavior } from '../../core/behavior.js';
import { lineageOf } from '../../core/ancestors.js';
import type { CoreObject } from '../../core/core-object.js';
import { Model } from '../../nodes/spatial.js';
import { AnimationBehavior } from '../control/animation.js';
import { targetOf } from './target.js';

/** The properties with which a behavior refers to an animation. */
export const animationProperties = {
  target: { type: 'behavior', description: 'The animation. By default, the first on the node.' },
  clip: {
    type: 'string',
    description: 'In place of a target: a clip of the enclosing model, by name or index.',
  },
} as const;

type WithTarget = Behavior<{ target: Behavior | null | undefined; clip: string | undefined }>;

/** An animation that has no element. The animation exists while some behavior names its clip. */
export class ImpliedAnimation extends AnimationBehavior {}

/** The animation that a behavior refers to. If a clip has no animation yet, an animation is created. */
export function animationOf(behavior: WithTarget): AnimationBehavior | undefined {
  const { clip, target } = behavior.props;
  if (clip === undefined || target !== undefined) return targetOf(behavior, AnimationBehavior);
  const model = lineageOf(behavior.node).find((node) => node instanceof Model) ?? behavior.node;
  const playsClip = (object: CoreObject): object is AnimationBehavior =>
    object instanceof AnimationBehavior && object.props.clip === clip;
  // `childObjects` also has the behaviors that have not started yet.
  const found = [...model.childObjects, ...model.behaviors].find(playsClip);
  const animation = found ?? new ImpliedAnimation({ clip, hold: true });
  if (!found) model.append(animation);
  return animation;
}
