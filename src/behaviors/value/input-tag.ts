import type { Behavior } from '../../core/behavior.js';
import { FilterBehavior } from './filter.js';
import { InterpolateBehavior } from './interpolate.js';
import { ValueBehavior } from './value.js';

/**
 * The behavior whose tag's range and unit apply to a step's input. Easing and filtering leave those as
 * they are. Any other step may have converted the number.
 */
export function tagSourceOf({ parent }: Behavior): ValueBehavior | undefined {
  if (parent instanceof InterpolateBehavior || parent instanceof FilterBehavior)
    return tagSourceOf(parent);
  return parent instanceof ValueBehavior ? parent : undefined;
}
