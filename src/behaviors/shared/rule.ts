import { Behavior } from '../../core/behavior.js';
import type { SceneEvent } from '../../core/event.js';
import type { CoreObject } from '../../core/core-object.js';
import { checkWhenLoaded } from './target.js';

/** A condition that has a mistake, or throws, gives unknown, which is `undefined`. */
const evaluate = (condition: Behavior, event: SceneEvent): boolean | undefined =>
  condition.isReliable ? condition.guard('test', () => condition.test?.(event), event) : undefined;

/** The result of each of a behavior's conditions. An unknown result is added if a condition may be missing. */
export function evaluateEach(owner: Behavior, event: SceneEvent): (boolean | undefined)[] {
  const conditions = owner.children.filter((child) => child.hasRole('condition'));
  const results = conditions.map((condition) => evaluate(condition, event));
  return mayLackCondition(owner) ? [...results, undefined] : results;
}

/** True if all of a behavior's conditions match, false if one is known not to, and otherwise unknown. */
export function evaluateAll(owner: Behavior, event: SceneEvent): boolean | undefined {
  const results = evaluateEach(owner, event);
  if (results.includes(false)) return false;
  return results.every((result) => result === true) || undefined;
}

export function runActions(owner: Behavior, event: SceneEvent, children = owner.children): void {
  for (const child of children) {
    if (child.hasRole('action') && child.isReliable)
      child.guard('run', () => child.run?.(event), event);
  }
}

/** Runs a behavior's actions, if it has no mistake and its conditions match. */
export function applyRule(owner: Behavior, event: SceneEvent): void {
  if (owner.isReliable && evaluateAll(owner, event)) runActions(owner, event);
}

/**
 * Whether a condition may be lost, as by a missing end tag or a failed block or repeat. Actions must not run
 * without that condition.
 */
const mayLackCondition = ({ childObjects, host }: CoreObject): boolean =>
  !!host?.incomplete ||
  childObjects.some((object) => {
    if (!(object instanceof Behavior)) return false;
    const isMisplaced = object.hasRole('condition') && object.fault?.code === 'wrong-nesting';
    return (
      isMisplaced ||
      (object.hasRole('block') && !!object.fault) ||
      mayLackCondition(object as Behavior)
    );
  });

export function requireConditions(owner: Behavior): void {
  const message = 'the behavior holds no condition, and so never matches. Nest a condition in it.';
  checkWhenLoaded(
    owner,
    () => owner.children.length || owner.report({ code: 'wrong-nesting', message }),
  );
}
