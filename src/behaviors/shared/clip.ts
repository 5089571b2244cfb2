import type { Behavior } from '../../core/behavior.js';
import { lineageOf } from '../../core/ancestors.js';
import type { CoreObject } from '../../core/core-object.js';
import type { PropertyMeta } from '../../core/property.js';
import { Model } from '../../nodes/spatial.js';
import { AnimationBehavior } from '../control/animation.js';
import { targetOf } from './target.js';

export const clip = {
  type: 'string',
  description: 'In place of a target: a clip of the model that it is in, by name or index.',
} as const satisfies PropertyMeta;

type WithTarget = Behavior<{ target: Behavior | null | undefined; clip: string | undefined }>;

/** An animation that has no element. It exists while some behavior names its clip. */
export class ImpliedAnimation extends AnimationBehavior {}

/** The animation that a behavior refers to. If a clip has no animation yet, one is created. */
export function animationOf(from: WithTarget): AnimationBehavior | undefined {
  const { clip, target } = from.props;
  if (clip === undefined || target !== undefined) return targetOf(from, AnimationBehavior);
  const holder = lineageOf(from.node).find((node) => node instanceof Model) ?? from.node;
  const plays = (it: CoreObject): it is AnimationBehavior =>
    it instanceof AnimationBehavior && it.props.clip === clip;
  // `childObjects` also has the behaviors that have not started yet.
  const found = [...holder.childObjects, ...holder.behaviors].find(plays);
  const animation = found ?? new ImpliedAnimation({ clip, hold: true });
  if (!found) holder.append(animation);
  return animation;
}
