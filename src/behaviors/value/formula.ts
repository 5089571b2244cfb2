import jsep from 'jsep';
import { Invalid, toBoolean, toNumber } from '../../core/convert.js';
import { quote } from '../../core/problem.js';
import type { Value } from '../../core/reading.js';
import { didYouMean } from '../../core/suggest.js';
import { RADIANS } from '../../nodes/polar.js';
import { isEqual } from '../shared/compare.js';

/** Gives the value of a name or, for `tag('…')`, of a tag. */
type Lookup = (name: string, isTag: boolean) => Value;
type Term = (lookUp: Lookup) => Value;

export interface Formula {
  readonly names: ReadonlySet<string>;
  readonly tags: ReadonlySet<string>;
  evaluate(lookUp: Lookup): Value | Invalid;
}

const LONGEST_FORMULA = 1000;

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

/** Those that declare no parameters take any number. */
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

function need<T>(result: T | Invalid): T {
  if (result instanceof Invalid) throw new Error(result.reason);
  return result;
}

const number = (value: Value) => need(toNumber(value));
const truth = (value: Value) => need(toBoolean(value));

function finite(value: Value): Value {
  if (typeof value !== 'number' || Number.isFinite(value)) return value;
  throw new Error('the result is not a number. Is there a division by zero?');
}

function attempt<T>(work: () => T): T | Invalid {
  try {
    return work();
  } catch (error) {
    return new Invalid((error as Error).message);
  }
}

/** Reads a formula into plain functions. Nothing in it can reach anything but its names and tags. */
export function parseFormula(text: string): Formula | Invalid {
  if (text.length > LONGEST_FORMULA)
    return new Invalid(`it is over ${LONGEST_FORMULA} characters.`);
  // Mathematics and spreadsheets disagree on -2 ** 2.
  if (/(^|[(,?:*/%<>=&|+-])\s*-\s*([\w.]+|\w*\([^()]*\))\s*\*\*/.test(text)) {
    return new Invalid('a minus before ** is ambiguous. Add brackets.');
  }
  const used = { names: new Set<string>(), tags: new Set<string>() };
  return attempt(() => {
    const term = compile(jsep(text), used);
    return { ...used, evaluate: (lookUp: Lookup) => attempt(() => term(lookUp)) };
  });
}

function compile(tree: jsep.Expression, used: { names: Set<string>; tags: Set<string> }): Term {
  const node = tree as jsep.CoreExpression;
  const inner = (part: jsep.Expression) => compile(part, used);
  const name = nameOf(node);
  if (name) {
    used.names.add(name);
    return (lookUp) => lookUp(name, false);
  }
  if (node.type === 'Literal' && node.value !== null) return () => finite(node.value as Value);
  if (node.type === 'ConditionalExpression') {
    const [test, yes, no] = [inner(node.test), inner(node.consequent), inner(node.alternate)];
    return (lookUp) => (truth(test(lookUp)) ? yes : no)(lookUp);
  }
  if (node.type === 'UnaryExpression' && node.operator !== '~') {
    const term = inner(node.argument);
    if (node.operator === '!') return (lookUp) => !truth(term(lookUp));
    return (lookUp) => number(term(lookUp)) * (node.operator === '-' ? -1 : 1);
  }
  if (isComparison(node) && [node.left, node.right].some(isComparison)) {
    throw new Error('comparisons do not chain. Write 0 < input && input < 10.');
  }
  if (node.type === 'BinaryExpression')
    return binary(node.operator, inner(node.left), inner(node.right));
  if (node.type !== 'CallExpression') {
    throw new Error(
      'it is not one formula. Write one like "input * 1.8 + 32", with decimal points.',
    );
  }
  const callee = nameOf(node.callee) ?? '';
  if (callee !== 'tag') return call(callee, node.arguments.map(inner));
  const { value: tag } = (node.arguments[0] ?? {}) as Partial<jsep.Literal>;
  if (typeof tag !== 'string') throw new Error(`write a tag's name in quotes: tag('pump1/flow').`);
  used.tags.add(tag);
  return (lookUp) => lookUp(tag, true);
}

const isComparison = (tree: jsep.Expression): tree is jsep.BinaryExpression & { operator: '<' } =>
  tree.type === 'BinaryExpression' && /^[<>]=?$/.test(tree.operator as string);

/** Such as `input`, or `item.speed`. */
function nameOf(tree: jsep.Expression): string | undefined {
  const node = tree as jsep.CoreExpression;
  if (node.type === 'Identifier') return node.name;
  const owner = node.type === 'MemberExpression' && !node.computed && nameOf(node.object);
  return owner ? `${owner}.${nameOf(node.property)}` : undefined;
}

function binary(operator: string, left: Term, right: Term): Term {
  if (operator === '&&') return (lookUp) => truth(left(lookUp)) && truth(right(lookUp));
  if (operator === '||') return (lookUp) => truth(left(lookUp)) || truth(right(lookUp));
  if (/^[=!]==?$/.test(operator)) {
    return (lookUp) => {
      const [a, b] = [left(lookUp), right(lookUp)];
      const same = isEqual(a, b);
      if (same === undefined) throw new Error(`${quote(a)} can't be compared with ${quote(b)}.`);
      return same === operator.startsWith('=');
    };
  }
  const apply = OPERATORS.get(operator);
  if (!apply)
    throw new Error(`there is no operator ${operator}.${operator === '^' ? ' Write **.' : ''}`);
  return (lookUp) => finite(apply(number(left(lookUp)), number(right(lookUp))));
}

function call(name: string, terms: Term[]): Term {
  const apply = FUNCTIONS.get(name);
  const hint = didYouMean(name.replace('Math.', ''), [...FUNCTIONS.keys(), 'tag']);
  if (!apply) throw new Error(`there is no function ${quote(name)}.${hint}`);
  if (apply.length && apply.length !== terms.length) {
    throw new Error(`${name} takes ${apply.length}, not ${terms.length}, numbers.`);
  }
  return (lookUp) => finite(apply(...terms.map((term) => number(term(lookUp)))));
}
