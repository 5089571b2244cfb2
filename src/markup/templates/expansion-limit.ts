import type { Part } from '../../core/part.js';
import { type Problem, quote } from '../../core/problem.js';
import { type Definition, definitionOf } from './definitions.js';
import { itemsIn, lengthOfRange } from './items.js';
import { Stamp } from './stamp.js';

export const MOST_NODES = 100_000;

export const TOO_MANY: Problem = {
  code: 'limit',
  message: `it would make more than ${MOST_NODES} nodes. Use fewer.`,
};

export const holdsItself = (name: string | undefined): Problem => ({
  code: 'cycle',
  message: `${quote(name)} holds itself. Break the cycle.`,
});

/** Called after each definition, since markup that came first was weighed without it. */
export const weighers = new Set<() => void>();

class Cycle {
  constructor(readonly name: string) {}
}

/**
 * Works out, before anything is made, whether copies of a template would be too many or hold
 * themselves. Returns how many copies there will be in all, or flags the part and returns nothing.
 */
export function admitExpansion(
  part: Part,
  element: Element,
  template: DocumentFragment,
  { count = 1, origin }: { count?: number; origin?: string | undefined } = {},
): number | undefined {
  const around = Stamp.allAround(element);
  const copies =
    count * (around[0]?.options.copies ?? 1) * (origin ? twinsOf(element, around[0]) : 1);
  const own = definitionOf(element);
  const weight = weigh(template, new Map(own ? [[own, undefined]] : []));
  const included = origin && around.some(({ options }) => options.origin === origin);
  let problem: Problem | undefined;
  if (included || weight instanceof Cycle) {
    const name = weight instanceof Cycle ? weight.name : origin;
    problem = holdsItself(name);
  } else if (copies * Math.max(1, weight) > MOST_NODES) {
    problem = TOO_MANY;
  }
  part.flag('(expansion)', problem);
  return problem ? undefined : copies;
}

/** Files are not known in advance, so each counts the others that load the same beside it. */
function twinsOf(element: Element, stamp: Stamp | undefined): number {
  const selector = `[src="${CSS.escape(element.getAttribute('src') ?? '')}"]`;
  const tops = stamp?.nodes.filter((node) => node instanceof Element) ?? [];
  const count = (top: Element) =>
    Number(top.matches(selector)) + top.querySelectorAll(selector).length;
  return tops.reduce((sum, top) => sum + count(top), 0) || 1;
}

/** Counts the elements that markup expands to. A definition with no weight yet is being weighed. */
function weigh(
  markup: DocumentFragment,
  weights: Map<Definition, number | undefined>,
): number | Cycle {
  let sum = 0;
  for (const element of markup.querySelectorAll('*')) {
    const inner =
      element instanceof HTMLTemplateElement
        ? weighTemplate(element, weights)
        : weighUse(element, weights);
    if (inner instanceof Cycle) return inner;
    sum += 1 + inner;
  }
  return sum;
}

function weighUse(element: Element, weights: Map<Definition, number | undefined>): number | Cycle {
  const definition = definitionOf(element);
  if (!definition?.markup) return 0;
  if (weights.has(definition)) return weights.get(definition) ?? new Cycle(definition.name);
  weights.set(definition, undefined);
  const weight = weigh(definition.markup, weights);
  if (typeof weight === 'number') weights.set(definition, weight);
  return weight;
}

function weighTemplate(
  { content, parentElement }: HTMLTemplateElement,
  weights: Map<Definition, number | undefined>,
) {
  if (!parentElement?.matches('cgi-repeat, cgi-view')) return 0;
  const weight = weigh(content, weights);
  return weight instanceof Cycle ? weight : Math.max(1, weight) * copiesAskedBy(parentElement);
}

/** As far as its attributes tell. What hangs on a hole counts as one, and is weighed once filled. */
function copiesAskedBy(repeat: Element): number {
  const number = (name: string) => Number(repeat.getAttribute(name) || 1);
  const items = itemsIn(repeat.getAttribute('items')?.replace(/\{.*/s, ''));
  const range = lengthOfRange(number('from'), number('to'), number('step') || NaN);
  const asked = items?.length ?? (repeat.getAttribute('to') ? range : number('count'));
  return asked > 1 ? asked : 1;
}
