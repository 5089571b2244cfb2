import { Invalid, toBoolean } from '../core/convert.js';
import { quote } from '../core/problem.js';
import type { Value } from '../core/reading.js';
import { didYouMean } from '../core/suggest.js';

/** One state of an enum tag: what the device calls it, and what the page does. */
export interface NamedState {
  readonly code: string;
  readonly name: string;
}

const BEFORE_A_PAIR = /[,\s]+(?=[\w.+-]+\s*[:=])/;

/** Reads `0: Stopped; 1: Running`, or a list of names that are their own codes. */
export function toStates(text: string): NamedState[] | Invalid {
  const paired = /[:=]/.test(text);
  const separator = [/;/, paired ? BEFORE_A_PAIR : /,/].find((mark) => mark.test(text));
  const states: NamedState[] = [];
  for (const item of text.split(separator ?? (paired ? /;/ : /\s/))) {
    if (!item.trim()) continue;
    const [code = '', name = code, extra] = item.split(/[:=]/).map((word) => word.trim());
    if (!code || !name || extra !== undefined || paired !== /[:=]/.test(item)) {
      return new Invalid(`${quote(item.trim())} is no state. Write "0: Stopped; 1: Running".`);
    }
    if (states.some((other) => isSame(other.code, code) || isSame(other.name, name))) {
      return new Invalid(`${quote(item.trim())} repeats a code or a name.`);
    }
    states.push({ code, name });
  }
  return states;
}

/** The name of the state that a value means. A device speaks in codes, and a page in names. */
export function stateName(
  states: readonly NamedState[],
  value: Value,
  first: keyof NamedState,
): string | Invalid {
  const state =
    states.find((candidate) => isSame(candidate[first], value)) ??
    states.find(({ code, name }) => isSame(code, value) || isSame(name, value)) ??
    states.find(({ code }) => typeof value === 'boolean' && toBoolean(code) === value);
  if (state) return state.name;
  const names = states.map(({ name }) => name);
  const hint = didYouMean(`${value}`, names);
  return new Invalid(`${quote(value)} is not one of the states ${names.join(', ')}.${hint}`);
}

/** Whether a word of markup means a value, whatever its case, or however a number is spelt. */
export function isSame(word: string, value: Value): boolean {
  const text = `${value}`.trim();
  return word.toLowerCase() === text.toLowerCase() || (!!text && Number(word) === Number(text));
}
