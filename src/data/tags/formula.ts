import jsep from 'jsep';
import { Invalid } from '../../core/convert.js';
import { quote } from '../../core/problem.js';
import {
  badReading,
  type Reading,
  readingOf,
  type Value,
  withWorseQuality,
} from '../../core/reading.js';
import { didYouMean } from '../../core/suggest.js';
import { type NamedState, toNumberOrCode, toOnOff } from './states.js';
import { RADIANS } from '../../nodes/polar.js';
import { isEqual } from './compare.js';

/** The value of a tag with states, which stands for its code where a number is needed. */
interface StateOperand {
  readonly name: Value;
  readonly states: readonly NamedState[];
}

type Operand = Value | StateOperand;
/** Gives the value of a name or, for `tag('…')`, of a tag. */
type Lookup = (name: string, isTag: boolean) => Operand;
type Term = (lookUp: Lookup) => Operand;

/** A name or a tag that a formula compares with a fixed value. */
export interface Comparison {
  readonly name: string;
  readonly isTag: boolean;
  readonly value: Value;
}

interface Dependencies {
  readonly names: Set<string>;
  readonly tags: Set<string>;
  readonly comparisons: Comparison[];
}

export interface Formula {
  readonly names: ReadonlySet<string>;
  readonly tags: ReadonlySet<string>;
  readonly comparisons: readonly Comparison[];
  evaluate(lookUp: Lookup): Value | Invalid;
}

const MAX_FORMULA_LENGTH = 1000;
const EQUALITY = /^[=!]==?$/;

const OPERATORS = new Map<string, (a: number, b: number) => Value>([
  ['+', (a, b) => a + b],
  ['-', (a, b) => a - b],
  ['*', (a, b) => a * b],
  ['/', (a, b) => a / b],
  ['%', (a, b) => a % b],
  ['**', (a, b) => a ** b],
  ['<', (a, b) => a < b],
  ['<=', (a, b) => a <= b],
  ['>', (a, b) => a > b],
  ['>=', (a, b) => a >= b],
]);

/** A function that declares no parameters takes any number of arguments. */
const FUNCTIONS = new Map<string, (...numbers: number[]) => number>([
  ...(['abs', 'ceil', 'exp', 'floor', 'log', 'log10', 'round', 'sign', 'sqrt'] as const).map(
    (name) => [name, (x: number) => Math[name](x)] as const,
  ),
  ['min', (...all) => Math.min(...all)],
  ['max', (...all) => Math.max(...all)],
  ['hypot', (...all) => Math.hypot(...all)],
  ['clamp', (x, low, high) => Math.min(high, Math.max(low, x))],
  ['sin', (degrees) => Math.sin(degrees * RADIANS)],
  ['cos', (degrees) => Math.cos(degrees * RADIANS)],
  ['tan', (degrees) => Math.tan(degrees * RADIANS)],
  ['atan2', (y, x) => Math.atan2(y, x) / RADIANS],
]);

function orThrow<T>(result: T | Invalid): T {
  if (result instanceof Invalid) throw new Error(result.reason);
  return result;
}

const valueOf = (operand: Operand) => (typeof operand === 'object' ? operand.name : operand);
const statesOf = (operand: Operand) => (typeof operand === 'object' ? operand.states : undefined);
const asNumber = (operand: Operand) => orThrow(toNumberOrCode(valueOf(operand), statesOf(operand)));
const asBoolean = (operand: Operand) => orThrow(toOnOff(valueOf(operand), statesOf(operand)));

function requireFinite(value: Value): Value {
  if (typeof value !== 'number' || Number.isFinite(value)) return value;
  throw new Error('the result is not a number. Is there a division by zero?');
}

function orInvalid<T>(work: () => T): T | Invalid {
  try {
    return work();
  } catch (error) {
    return new Invalid((error as Error).message);
  }
}

/** Compiles a formula to closures. The formula can read nothing but its names and tags. */
export function parseFormula(text: string): Formula | Invalid {
  if (text.length > MAX_FORMULA_LENGTH)
    return new Invalid(`the formula is over ${MAX_FORMULA_LENGTH} characters.`);
  // Mathematics and spreadsheets disagree on -2 ** 2.
  if (/(^|[(,?:*/%<>=&|+-])\s*-\s*([\w.]+|\w*\([^()]*\))\s*\*\*/.test(text)) {
    return new Invalid('a minus before ** is ambiguous. Add brackets.');
  }
  const dependencies: Dependencies = { names: new Set(), tags: new Set(), comparisons: [] };
  return orInvalid(() => {
    const term = compile(jsep(text), dependencies);
    const evaluate = (lookUp: Lookup) => orInvalid(() => valueOf(term(lookUp)));
    return { ...dependencies, evaluate };
  });
}

/** Computes a formula. The result has the worst quality and the latest time of `readings`. */
export function evaluateReadings(
  formula: Formula,
  readings: readonly Reading[],
  read: (name: string, isTag: boolean) => [Reading, readonly NamedState[] | undefined],
): Reading {
  const time = readings.length ? Math.max(...readings.map((reading) => reading.time)) : undefined;
  const combined = readings.reduce(withWorseQuality, readingOf(0, 'good', time));
  if (combined.value === null) return combined;
  const value = formula.evaluate((name, isTag) => {
    const [reading, states] = read(name, isTag);
    return states ? { name: reading.value!, states } : reading.value!;
  });
  return value instanceof Invalid ? badReading(value.reason) : { ...combined, value };
}

function compile(tree: jsep.Expression, dependencies: Dependencies): Term {
  const node = tree as jsep.CoreExpression;
  const compilePart = (part: jsep.Expression) => compile(part, dependencies);
  const name = nameOf(node);
  if (name) {
    dependencies.names.add(name);
    return (lookUp) => lookUp(name, false);
  }
  if (node.type === 'Literal' && node.value !== null)
    return () => requireFinite(node.value as Value);
  if (node.type === 'ConditionalExpression') {
    const test = compilePart(node.test);
    const yes = compilePart(node.consequent);
    const no = compilePart(node.alternate);
    return (lookUp) => (asBoolean(test(lookUp)) ? yes(lookUp) : no(lookUp));
  }
  if (node.type === 'UnaryExpression' && node.operator !== '~') {
    const term = compilePart(node.argument);
    if (node.operator === '!') return (lookUp) => !asBoolean(term(lookUp));
    return (lookUp) => asNumber(term(lookUp)) * (node.operator === '-' ? -1 : 1);
  }
  if (isComparison(node) && [node.left, node.right].some(isComparison)) {
    throw new Error('comparisons do not chain. Write 0 < input && input < 10.');
  }
  if (node.type === 'BinaryExpression') {
    if (EQUALITY.test(node.operator))
      dependencies.comparisons.push(
        ...comparisonOf(node.left, node.right),
        ...comparisonOf(node.right, node.left),
      );
    return compileBinary(node.operator, compilePart(node.left), compilePart(node.right));
  }
  if (node.type !== 'CallExpression') {
    throw new Error(
      'the text is not one formula. Write one like "input * 1.8 + 32", with decimal points.',
    );
  }
  const callee = nameOf(node.callee) ?? '';
  if (callee !== 'tag') return compileCall(callee, node.arguments.map(compilePart));
  const tag = tagOf(node);
  if (tag === undefined) throw new Error(`write a tag's name in quotes: tag('pump1/flow').`);
  dependencies.tags.add(tag);
  return (lookUp) => lookUp(tag, true);
}

const isComparison = (tree: jsep.Expression): tree is jsep.BinaryExpression & { operator: '<' } =>
  tree.type === 'BinaryExpression' && /^[<>]=?$/.test(tree.operator as string);

/** The name in `tag('…')`. */
function tagOf(tree: jsep.Expression): string | undefined {
  const node = tree as jsep.CoreExpression;
  if (node.type !== 'CallExpression' || nameOf(node.callee) !== 'tag') return undefined;
  const { value } = (node.arguments[0] ?? {}) as Partial<jsep.Literal>;
  return typeof value === 'string' ? value : undefined;
}

function comparisonOf(variable: jsep.Expression, literal: jsep.Expression): Comparison[] {
  const tag = tagOf(variable);
  const name = tag ?? nameOf(variable);
  if (name === undefined || literal.type !== 'Literal') return [];
  return [{ name, isTag: tag !== undefined, value: literal.value as Value }];
}

/** The name of a variable, such as `input`, or `item.speed`. */
function nameOf(tree: jsep.Expression): string | undefined {
  const node = tree as jsep.CoreExpression;
  if (node.type === 'Identifier') return node.name;
  const owner = node.type === 'MemberExpression' && !node.computed && nameOf(node.object);
  return owner ? `${owner}.${nameOf(node.property)}` : undefined;
}

function compileBinary(operator: string, left: Term, right: Term): Term {
  if (operator === '&&') return (lookUp) => asBoolean(left(lookUp)) && asBoolean(right(lookUp));
  if (operator === '||') return (lookUp) => asBoolean(left(lookUp)) || asBoolean(right(lookUp));
  if (EQUALITY.test(operator)) {
    return (lookUp) => {
      const [a, b] = [left(lookUp), right(lookUp)];
      const same = areEqual(a, b);
      if (same === undefined)
        throw new Error(`${quote(valueOf(a))} can't be compared with ${quote(valueOf(b))}.`);
      return same === operator.startsWith('=');
    };
  }
  const apply = OPERATORS.get(operator);
  if (!apply)
    throw new Error(`there is no operator ${operator}.${operator === '^' ? ' Write **.' : ''}`);
  return (lookUp) => requireFinite(apply(asNumber(left(lookUp)), asNumber(right(lookUp))));
}

function areEqual(a: Operand, b: Operand): boolean | undefined {
  if (typeof b !== 'object') return isEqual(valueOf(a), b, statesOf(a));
  return typeof a === 'object' ? isEqual(a.name, b.name) : isEqual(b.name, a, b.states);
}

function compileCall(name: string, terms: Term[]): Term {
  const apply = FUNCTIONS.get(name);
  const hint = didYouMean(name.replace('Math.', ''), [...FUNCTIONS.keys(), 'tag']);
  if (!apply) throw new Error(`there is no function ${quote(name)}.${hint}`);
  if (apply.length && apply.length !== terms.length) {
    throw new Error(`${name} takes ${apply.length} numbers, but has ${terms.length}.`);
  }
  return (lookUp) => requireFinite(apply(...terms.map((term) => asNumber(term(lookUp)))));
}
