import { AnyBehavior } from '../../../behaviors/conditions/any.js';
import { CheckClickBehavior } from '../../../behaviors/conditions/check-click.js';
import { CheckValueBehavior } from '../../../behaviors/conditions/check-value.js';
import { isEqual, unknownState } from '../../../data/tags/compare.js';
import { SetBehavior } from '../../../behaviors/value/set.js';
import { Behavior } from '../../../core/behavior.js';
import { Invalid, toBoolean, toNumber } from '../../../core/convert.js';
import { quote } from '../../../core/problem.js';
import type { CheckedElement } from '../checked-element.js';

/** Finds conditions that can never match, by themselves or together with the conditions before them. */
export function checkConditions(elements: readonly CheckedElement[]): void {
  const setTargets = new Set(
    elements.map(({ object }) => object instanceof SetBehavior && object.props.target),
  );
  const constantConditions = new Map<Behavior, CheckedElement>();
  for (const element of elements) {
    const { object, unknownAttributes } = element;
    if (!(object instanceof Behavior) || !object.hasRole('condition')) continue;
    const varies = unknownAttributes.size || object.writers.length || setTargets.has(object);
    if (object.live && !object.fault && !varies)
      constantConditions.set(object as Behavior, element);
  }
  for (const [condition, element] of constantConditions) {
    const earlier = earlierOfSameType(condition).filter((other) => constantConditions.has(other));
    const reason =
      condition instanceof CheckValueBehavior
        ? valueMistake(element, condition, earlier as CheckValueBehavior[])
        : contradictingChoice(condition, earlier);
    if (reason)
      element.report({
        code: 'never-matches',
        message: `the condition can never match: ${reason}`,
      });
  }
}

/** The earlier conditions of the same type that must also match. */
function earlierOfSameType(condition: Behavior): Behavior[] {
  const { parent } = condition;
  const siblings = !parent || parent instanceof AnyBehavior ? [] : parent.children;
  return siblings
    .slice(0, siblings.indexOf(condition))
    .filter((other) => other.constructor === condition.constructor);
}

const CONTRADICTS_EARLIER =
  'an earlier condition requires something else. Put the two in a behavior of type "any".';

function valueMistake(
  element: CheckedElement,
  check: CheckValueBehavior,
  earlier: CheckValueBehavior[],
): string | undefined {
  const { tag, field, equals } = check.props;
  if (!isPossible([check])) return 'no value passes all of its comparisons.';
  const { type, states } = (tag ? element.page.tags.spec(tag) : undefined) ?? {};
  // The condition itself reports a state that its tag does not have.
  if (equals !== undefined && unknownState(states, [equals])) return undefined;
  if (
    equals !== undefined &&
    (type === 'boolean' || type === 'number') &&
    numberIn(equals) === undefined
  ) {
    return `the tag ${quote(tag)} is a ${type}, and ${quote(equals)} is not.`;
  }
  const sameSubject = earlier.filter(
    ({ props }) => props.tag === tag && (!!tag || props.field === field),
  );
  return isPossible(sameSubject) && !isPossible([...sameSubject, check])
    ? CONTRADICTS_EARLIER
    : undefined;
}

function numberIn(value: unknown): number | undefined {
  const converted = [toNumber(value), toBoolean(value)].find((each) => !(each instanceof Invalid));
  return converted === undefined ? undefined : Number(converted);
}

function isPossible(checks: readonly CheckValueBehavior[]): boolean {
  const conditions = checks.map(({ props }) => props);
  const above = Math.max(...conditions.map((props) => props.above ?? -Infinity));
  const atLeast = Math.max(...conditions.map((props) => props.atLeast ?? -Infinity));
  const below = Math.min(...conditions.map((props) => props.below ?? Infinity));
  const atMost = Math.min(...conditions.map((props) => props.atMost ?? Infinity));
  const expectedValues = conditions
    .map(({ equals }) => equals as string)
    .filter((equals) => equals !== undefined);
  const [first] = expectedValues;
  if (first === undefined)
    return above < Math.min(below, atMost) && atLeast < below && atLeast <= atMost;
  const value = numberIn(first);
  if (!expectedValues.every((other) => isEqual(value ?? first, other))) return false;
  if (value === undefined) return ![above, atLeast, below, atMost].some(Number.isFinite);
  return value > above && value >= atLeast && value < below && value <= atMost;
}

/** An event has one phase and one emitter, and a click has one count, so two different choices never both match. */
function contradictingChoice(
  condition: Behavior,
  earlier: readonly Behavior[],
): string | undefined {
  const names = [condition instanceof CheckClickBehavior ? 'count' : 'phase', 'length', 'emitter'];
  const contradicts = names.some((name) => {
    // A block as the emitter matches any of the behaviors in that block.
    const [own, ...others] = [condition, ...earlier].map(({ authored: { [name]: choice } }) =>
      choice instanceof Behavior && choice.hasRole('block') ? undefined : choice,
    );
    return !!own && others.some((other) => !!other && other !== own);
  });
  return contradicts ? CONTRADICTS_EARLIER : undefined;
}
