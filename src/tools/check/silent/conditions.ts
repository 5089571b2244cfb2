import { isEqual } from '../../../behaviors/compare.js';
import { CheckClickBehavior } from '../../../behaviors/conditions/check-click.js';
import { CheckValueBehavior } from '../../../behaviors/conditions/check-value.js';
import { AnyBehavior } from '../../../behaviors/conditions/any.js';
import { Behavior } from '../../../core/behavior.js';
import { Invalid, toBoolean, toNumber } from '../../../core/convert.js';
import { quote } from '../../../core/problem.js';
import { didYouMean } from '../../../core/suggest.js';
import type { Item } from '../item.js';

/** Finds a condition that is false whatever happens, alone or beside those before it. */
export function checkCondition(item: Item): void {
  const { part } = item;
  if (!(part instanceof Behavior) || !part.plays('condition') || !isFixed(part as Behavior)) return;
  const condition = part as Behavior;
  const { parent } = condition;
  const siblings = !parent || parent instanceof AnyBehavior ? [] : parent.children;
  const earlier = siblings
    .slice(0, siblings.indexOf(condition))
    .filter((other) => other.constructor === condition.constructor && isFixed(other));
  const reason =
    condition instanceof CheckValueBehavior
      ? valueMistake(item, condition, earlier as CheckValueBehavior[])
      : rivalChoice(condition, earlier);
  if (reason) item.report({ code: 'never-matches', message: `it can never match: ${reason}` });
}

const isFixed = ({ live, fault, drives, host }: Behavior) =>
  live && !fault && !drives.length && !(host as Item | undefined)?.unknown.size;

const BESIDE =
  'a condition before it asks for something else. Put the two in a behavior of type "any".';

function valueMistake(
  item: Item,
  check: CheckValueBehavior,
  earlier: CheckValueBehavior[],
): string | undefined {
  const { tag, field, equals } = check.props;
  if (!isPossible([check])) return 'no value meets all that it asks.';
  const { states, type } = (tag ? item.page.tags.spec(tag) : undefined) ?? {};
  const names = states?.map(({ name }) => name);
  if (equals !== undefined && names && !names.some((name) => isEqual(name, equals))) {
    const hint = didYouMean(equals as string, names) || ` Its states are ${names.join(', ')}.`;
    return `the tag ${quote(tag)} has no state ${quote(equals)}.${hint}`;
  }
  if (
    equals !== undefined &&
    (type === 'boolean' || type === 'number') &&
    numberIn(equals) === undefined
  ) {
    return `the tag ${quote(tag)} is a ${type}, and ${quote(equals)} is not.`;
  }
  const rivals = earlier.filter(
    ({ props }) => props.tag === tag && (!!tag || props.field === field),
  );
  return isPossible(rivals) && !isPossible([...rivals, check]) ? BESIDE : undefined;
}

function numberIn(value: unknown): number | undefined {
  const read = [toNumber(value), toBoolean(value)].find((each) => !(each instanceof Invalid));
  return read === undefined ? undefined : Number(read);
}

function isPossible(checks: readonly CheckValueBehavior[]): boolean {
  const all = checks.map(({ props }) => props);
  const above = Math.max(...all.map((props) => props.above ?? -Infinity));
  const atLeast = Math.max(...all.map((props) => props.atLeast ?? -Infinity));
  const below = Math.min(...all.map((props) => props.below ?? Infinity));
  const atMost = Math.min(...all.map((props) => props.atMost ?? Infinity));
  const wanted = all.flatMap(({ equals }) => (equals === undefined ? [] : [equals as string]));
  const [first] = wanted;
  if (first === undefined)
    return above < Math.min(below, atMost) && atLeast < below && atLeast <= atMost;
  const value = numberIn(first);
  if (!wanted.every((other) => isEqual(value ?? first, other))) return false;
  if (value === undefined) return ![above, atLeast, below, atMost].some(Number.isFinite);
  return value > above && value >= atLeast && value < below && value <= atMost;
}

/** An event has one phase, and a click one count. */
function rivalChoice(condition: Behavior, earlier: readonly Behavior[]): string | undefined {
  const name = condition instanceof CheckClickBehavior ? 'count' : 'phase';
  const [own, ...others] = [condition, ...earlier].map(({ authored }) => authored[name]);
  const clashes = own !== undefined && others.some((other) => other !== undefined && other !== own);
  return clashes ? BESIDE : undefined;
}
