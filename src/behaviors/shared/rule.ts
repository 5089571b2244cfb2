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
  const given = conditions.map((condition) => evaluate(condition, event));
  return hidesCondition(owner) ? [...given, undefined] : given;
}

/** True if all of a behavior's conditions match, false if one is known not to, and otherwise unknown. */
export function evaluateAll(owner: Behavior, event: SceneEvent): boolean | undefined {
  const all = evaluateEach(owner, event);
  if (all.includes(false)) return false;
  return all.every((answer) => answer === true) || undefined;
}

export function runActions(owner: Behavior, event: SceneEvent, among = owner.children): void {
  for (const child of among) {
    if (child.hasRole('action') && child.isReliable)
      child.guard('run', () => child.run?.(event), event);
  }
}

/** Runs a behavior's actions, if it has no mistake and its conditions match. */
export function applyRule(owner: Behavior, event: SceneEvent): void {
  if (owner.isReliable && evaluateAll(owner, event)) runActions(owner, event);
}

/**
 * Whether a condition may be lost, as by a missing end tag or a failed block or repeat. Actions must not
 * run without it.
 */
const hidesCondition = ({ childObjects, host }: CoreObject): boolean =>
  !!host?.incomplete ||
  childObjects.some((object) => {
    if (!(object instanceof Behavior)) return false;
    const lost = object.hasRole('condition') && object.fault?.code === 'wrong-nesting';
    return (
      lost || (object.hasRole('block') && !!object.fault) || hidesCondition(object as Behavior)
    );
  });

export function requireConditions(owner: Behavior): void {
  const message = 'it holds no condition, and so never matches. Put one inside it.';
  checkWhenLoaded(
    owner,
    () => owner.children.length || owner.report({ code: 'wrong-nesting', message }),
  );
}
