import { Behavior } from '../../core/behavior.js';
import type { SceneEvent } from '../../core/event.js';
import type { Part } from '../../core/part.js';
import { rehearse } from './target.js';

/** A condition that is set up wrongly, or throws, answers unknown. */
const ask = (condition: Behavior, event: SceneEvent): boolean | undefined =>
  condition.sound ? condition.guard('test', () => condition.test?.(event), event) : undefined;

/** What each of a behavior's conditions says. One more is unknown if some can't be asked. */
export function answers(owner: Behavior, event: SceneEvent): (boolean | undefined)[] {
  const conditions = owner.children.filter((child) => child.plays('condition'));
  const given = conditions.map((condition) => ask(condition, event));
  return hidesCondition(owner) ? [...given, undefined] : given;
}

/** Whether all of a behavior's conditions match. It is unknown unless one is surely false. */
export function verdict(owner: Behavior, event: SceneEvent): boolean | undefined {
  const all = answers(owner, event);
  if (all.includes(false)) return false;
  return all.every((answer) => answer === true) || undefined;
}

export function runActions(owner: Behavior, event: SceneEvent, among = owner.children): void {
  for (const child of among) {
    if (child.plays('action') && child.sound) child.guard('run', () => child.run?.(event), event);
  }
}

/** Runs a sound behavior's actions, if its conditions match. */
export function applyRule(owner: Behavior, event: SceneEvent): void {
  if (owner.sound && verdict(owner, event)) runActions(owner, event);
}

/** A missing end tag, or a block or repeat that failed, must not leave actions without their guard. */
const hidesCondition = ({ parts, host }: Part): boolean =>
  !!host?.incomplete ||
  parts.some((part) => {
    if (!(part instanceof Behavior)) return false;
    const lost = part.plays('condition') && part.fault?.code === 'wrong-nesting';
    return lost || (part.plays('block') && !!part.fault) || hidesCondition(part as Behavior);
  });

export function expectConditions(owner: Behavior): void {
  const message = 'it holds no condition, and so never matches. Put one inside it.';
  rehearse(owner, () => owner.children.length || owner.report({ code: 'wrong-nesting', message }));
}
