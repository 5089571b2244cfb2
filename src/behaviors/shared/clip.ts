import type { Behavior } from '../../core/behavior.js';
import { lineageOf } from '../../core/lineage.js';
import type { Part } from '../../core/part.js';
import type { PropertyMeta } from '../../core/property.js';
import { Model } from '../../nodes/model.js';
import { AnimationBehavior } from '../control/animation.js';
import { targetOf } from './target.js';

export const clip = {
  type: 'string',
  description: 'In place of a target: a clip of the model that it is in, by name or index.',
} as const satisfies PropertyMeta;

type Aiming = Behavior<{ target: Behavior | null | undefined; clip: string | undefined }>;

/** One that is in no markup. It lasts while some behavior names its clip. */
export class ImpliedAnimation extends AnimationBehavior {}

/** The animation that a behavior means. A clip that has none yet is given one. */
export function animationOf(from: Aiming): AnimationBehavior | undefined {
  const { clip, target } = from.props;
  if (clip === undefined || target !== undefined) return targetOf(from, AnimationBehavior);
  const holder = lineageOf(from.node).find((node) => node instanceof Model) ?? from.node;
  const plays = (it: Part): it is AnimationBehavior =>
    it instanceof AnimationBehavior && it.props.clip === clip;
  // Its own parts too, which may not have started yet.
  const found = [...holder.parts, ...holder.behaviors].find(plays);
  const animation = found ?? new ImpliedAnimation({ clip, hold: true });
  if (!found) holder.append(animation);
  return animation;
}
