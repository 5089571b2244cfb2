import { Invalid } from '../../core/convert.js';
import { quote } from '../../core/problem.js';
import { asScalar } from '../tags/states.js';
import {
  ALL_ITEMS,
  fieldOf,
  type Filter,
  isContainer,
  type Path,
  pathText,
  type Step,
} from './path.js';

/** The length also limits how deep a filter's brackets can nest. */
const MAX_FILTER_LENGTH = 1000;

// Outside a filter, a name may have any character but these, and quotes have no escapes.
const NAME = /(?:^|\.)([^.[\]]+)/y;
const QUOTED_NAME = /\.?\[\s*(?:"([^"]*)"|'([^']*)')\s*\]/y;
const POSITION = /\.?\[\s*(-[1-9]\d*|\d+)\s*\]/y;
const WILDCARD = /\.?\[\s*\*\s*\]/y;
const FILTER_START = /\.?\[\s*\?/y;

const NAME_IN_FILTER = /\.([^\s.[\]()=!<>&|,'"*]+)/y;
const STRING = /\s*(?:"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)')/y;
const CONSTANT = /\s*(-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null)/y;
const COMPARISON = /\s*(==|!=|<=|>=|<|>)/y;
const ESCAPED: Record<string, string> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t' };

const isLess = (a: unknown, b: unknown): boolean =>
  typeof a === typeof b && (typeof a === 'number' || typeof a === 'string') && a < (b as typeof a);

const COMPARE: Record<string, (a: unknown, b: unknown) => boolean> = {
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<': isLess,
  '>': (a, b) => isLess(b, a),
  '<=': (a, b) => a === b || isLess(a, b),
  '>=': (a, b) => a === b || isLess(b, a),
};

type Condition = Omit<Filter, 'text'>;
/** A field of the item, or a constant. */
type Operand = { path: Path; constant?: undefined } | { path?: undefined; constant: unknown };

const valueOf = ({ path, constant }: Operand, item: unknown) =>
  path ? fieldOf(item, path) : constant;

/** Reads `motor.speed`, `phases[-1].volts`, `["a.b"]` or `values[?@.id=='x'].v`, with or without `$` in front. */
export function toPath(text: string): Path | Invalid {
  const example = text.includes('[?')
    ? "values[?@.id=='Tank.Level'].v"
    : 'motor.speed or phases[0].volts';
  const rest = startsAtRoot(text) ? text.slice(1) : text;
  return parse(rest, (parser) => parser.path()) ?? syntaxMistake(text, 'a path', example);
}

export const startsAtRoot = (text: string): boolean => /^\$($|[.[])/.test(text);

/** Parses the condition after the `?` of a filter, such as `@.id=='x' && @.v>0`. */
export const toFilter = (text: string): Filter | Invalid =>
  parse(text.trim(), (parser) => parser.filter()) ??
  syntaxMistake(text, 'a condition', "@.tags.cpu=='total'");

/** Picks the items that have an id, whether the device writes the id as text or as a number. */
export function filterById(path: Path, id: string): Filter {
  const name = fieldNameOf(path);
  return {
    text: `?${name}==${literalOf(id)}`,
    test(item) {
      const value = fieldOf(item, path);
      return value !== undefined && !isContainer(value) && `${value as string}` === id;
    },
    key: { path, name, value: id },
  };
}

/** A value as it is written in a filter. */
export const literalOf = (value: unknown): string =>
  typeof value === 'string' ? `'${value.replace(/['\\]/g, '\\$&')}'` : String(value);

export const fieldNameOf = (path: Path): string => interned(pathText(['@', ...path]));

/**
 * Interns a string by using it as a property name. Thousands of tags then share one copy, which is
 * compared by address.
 */
const interned = (text: string): string => Object.keys({ [text]: 0 })[0]!;

function syntaxMistake(text: string, expected: string, example: string): Invalid {
  const limit = text.length > MAX_FILTER_LENGTH ? `, with a filter of at most 1000 characters` : '';
  return new Invalid(`${quote(text)} is not ${expected}. Write one like ${example}${limit}.`);
}

function parse<T>(text: string, read: (parser: Parser) => T): T | undefined {
  const parser = new Parser(text);
  try {
    const result = read(parser);
    return parser.atEnd ? result : undefined;
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

/** The filters follow RFC 9535, without its functions and its queries of the root. */
class Parser {
  #offset = 0;
  #filterStart = 0;

  constructor(readonly text: string) {}

  get atEnd(): boolean {
    return this.#offset === this.text.length;
  }

  path(): Path {
    const steps: Step[] = [];
    while (!this.atEnd) steps.push(this.#step());
    return steps;
  }

  filter(): Filter {
    this.#filterStart = this.#offset;
    const condition = this.#orExpression();
    return { ...condition, text: `?${this.text.slice(this.#filterStart, this.#offset).trim()}` };
  }

  #step(): Step {
    const plain = this.#consume(NAME) ?? this.#consume(QUOTED_NAME) ?? this.#position();
    if (plain !== undefined) return plain;
    if (this.#consume(WILDCARD)) return ALL_ITEMS;
    this.#expect(FILTER_START);
    const filter = this.filter();
    this.#expect(/\s*\]/y);
    return filter;
  }

  #position(): Step | undefined {
    const digits = this.#consume(POSITION);
    return digits?.startsWith('-') ? Number(digits) : digits;
  }

  #orExpression(): Condition {
    const parts = [this.#andExpression()];
    while (this.#consume(/\s*\|\|/y)) parts.push(this.#andExpression());
    return parts.length > 1 ? { test: (item) => parts.some(({ test }) => test(item)) } : parts[0]!;
  }

  #andExpression(): Condition {
    const parts = [this.#term()];
    while (this.#consume(/\s*&&/y)) parts.push(this.#term());
    if (parts.length === 1) return parts[0]!;
    const key = parts.findLast((part) => part.key)?.key;
    return { test: (item) => parts.every(({ test }) => test(item)), key };
  }

  #term(): Condition {
    if (!this.#consume(/\s*!/y)) return this.#group() ?? this.#comparison();
    const { test } = this.#group() ?? exists(this.#operand());
    return { test: (item) => !test(item) };
  }

  #group(): Condition | undefined {
    if (!this.#consume(/\s*\(/y)) return undefined;
    this.#checkLength();
    const condition = this.#orExpression();
    this.#expect(/\s*\)/y);
    return condition;
  }

  #comparison(): Condition {
    const left = this.#operand();
    const operator = this.#consume(COMPARISON);
    if (!operator) return exists(left);
    const right = this.#operand();
    const compare = COMPARE[operator]!;
    const test = (item: unknown) => compare(valueOf(left, item), valueOf(right, item));
    const [{ path }, { constant }] = left.path ? [left, right] : [right, left];
    if (operator !== '==' || !path || constant === undefined) return { test };
    const value = `${constant as string}`;
    return { test, key: { path, name: fieldNameOf(path), value, type: typeof constant } };
  }

  #operand(): Operand {
    const operand = this.#consume(/\s*@/y)
      ? { path: this.#field() }
      : { constant: this.#constant() };
    this.#checkLength();
    return operand;
  }

  #field(): Path {
    const steps: Step[] = [];
    for (;;) {
      const step = this.#consume(NAME_IN_FILTER) ?? this.#position() ?? this.#quotedField();
      if (step === undefined) return steps;
      steps.push(step);
    }
  }

  #quotedField(): string | undefined {
    if (!this.#consume(/\[/y)) return undefined;
    const name = unescaped(this.#expect(STRING));
    this.#expect(/\s*\]/y);
    return name;
  }

  #constant(): unknown {
    const word = this.#consume(CONSTANT);
    if (word === undefined) return unescaped(this.#expect(STRING));
    return word === 'null' ? null : asScalar(word);
  }

  #checkLength(): void {
    if (this.#offset - this.#filterStart > MAX_FILTER_LENGTH) throw new SyntaxError('Too long');
  }

  /** Consumes a token. Returns the group that matched, or else the whole token. */
  #consume(token: RegExp): string | undefined {
    token.lastIndex = this.#offset;
    const match = token.exec(this.text);
    if (!match) return undefined;
    this.#offset = token.lastIndex;
    return interned(match[1] ?? match[2] ?? match[0]);
  }

  #expect(token: RegExp): string {
    const text = this.#consume(token);
    if (text === undefined) throw new SyntaxError('Unexpected text');
    return text;
  }
}

function exists({ path }: Operand): Condition {
  if (!path) throw new SyntaxError('A constant is not a condition');
  return { test: (item) => fieldOf(item, path) !== undefined };
}

/** A backslash that starts no escape stays, as in the ids of some Windows servers. */
const unescaped = (text: string): string =>
  text.replace(/\\(u[\da-fA-F]{4}|[bfnrt'"\\/])/g, (_, code: string) =>
    code.length > 1 ? String.fromCharCode(parseInt(code.slice(1), 16)) : (ESCAPED[code] ?? code),
  );
