import { Invalid, isLongInteger, toBoolean, toNumber } from '../../core/convert.js';
import { quote } from '../../core/problem.js';
import type { Value } from '../../core/reading.js';
import { didYouMean } from '../../core/suggest.js';
import { sensesOf, type StateMeaning } from '../../i18n/state-names.js';

/** One state of an enum tag: the device's code for it, and its name on the page. */
export interface NamedState {
  readonly code: string;
  readonly name: string;
}

// The lookbehind keeps a long run of spaces from being searched again at each space.
const BEFORE_A_PAIR = /(?<![,\s])[,\s]+(?=[\w.+-]+\s*[:=])/;

/** Reads `0: Stopped; 1: Running`, or a list of names that are their own codes. */
export function toStates(text: string): NamedState[] | Invalid {
  const hasPairs = /[:=]/.test(text);
  const separator = [/;/, hasPairs ? BEFORE_A_PAIR : /,/].find((pattern) => pattern.test(text));
  const states: NamedState[] = [];
  const codes = new Set<string>();
  const names = new Set<string>();
  for (const item of text.split(separator ?? (hasPairs ? /;/ : /\s/))) {
    if (!item.trim()) continue;
    const [code = '', name = code, extra] = item.split(/[:=]/).map((word) => word.trim());
    if (!code || !name || extra !== undefined || hasPairs !== /[:=]/.test(item)) {
      return new Invalid(`${quote(item.trim())} is not a state. Write "0: Stopped; 1: Running".`);
    }
    if (codes.has(normalized(code)) || names.has(normalized(name))) {
      return new Invalid(`${quote(item.trim())} repeats a code or a name.`);
    }
    codes.add(normalized(code));
    names.add(normalized(name));
    states.push({ code, name });
  }
  return states;
}

/** The name of the state that a value means. `preferredKey` says whether codes or names are tried first. */
export function stateName(
  states: readonly NamedState[],
  value: Value,
  preferredKey: keyof NamedState,
): string | Invalid {
  const state =
    states.find((candidate) => isSame(candidate[preferredKey], value)) ??
    states.find(({ code, name }) => isSame(code, value) || isSame(name, value)) ??
    states.find(({ code }) => typeof value === 'boolean' && toBoolean(code) === value);
  if (state) return state.name;
  const names = states.map(({ name }) => name);
  const hint = didYouMean(`${value}`, names);
  const listed = names.join(', ').replace(/(?<=^.{200}).+/s, '…');
  return new Invalid(`${quote(value)} is not one of the states ${listed}.${hint}`);
}

/** The state that a tag's value names, if the tag has states. */
export const stateNamed = (
  states: readonly NamedState[] | undefined,
  value: unknown,
): NamedState | undefined => states?.find(({ name }) => name === value);

/** A tag's value as a number, which for a state is its code. */
export const toNumberOrCode = (
  value: unknown,
  states: readonly NamedState[] | undefined,
): number | Invalid => toNumber(stateNamed(states, value)?.code ?? value);

/** Whether a tag's value means on. For a state, its code decides. */
export function toOnOff(
  value: unknown,
  states: readonly NamedState[] | undefined,
): boolean | Invalid {
  const byCode = toBoolean(stateNamed(states, value)?.code);
  return typeof byCode === 'boolean' ? byCode : toBoolean(value);
}

/** Whether a word is a usual name of a state, and has none but these meanings. */
function meansOnly(word: string, ...meanings: StateMeaning[]): boolean {
  const senses = sensesOf(word);
  return senses.length > 0 && senses.every(({ meaning }) => meanings.includes(meaning));
}

const isStopWord = (word: string) => /^\s*false\s*$/i.test(word) || meansOnly(word, 'off');
/** These words mean off only with the code 0, since a breaker that is closed is on. */
const isIdleWord = (word: string) => meansOnly(word, 'off', 'idle', 'closed');

/**
 * Whether a command turns something off. `rawValue` is the value as it was passed, and `value` is in the tag's
 * type. The code 0 alone does not mean off, as in `0: Forward; 1: Reverse`.
 */
export function meansOff(
  rawValue: unknown,
  value: Value,
  states: readonly NamedState[] | undefined,
): boolean {
  if (isStopWord(`${value}`)) return true;
  if (toOnOff(value, states) !== false) return false;
  return !states || isIdleWord(`${value}`) || isStopWord(String(rawValue));
}

/** Whether a word in markup equals a value, ignoring case and the spelling of a number. */
export const isSame = (word: string, value: Value): boolean =>
  normalized(word) === normalized(`${value}`.trim());

const normalized = (word: string) =>
  (word && !isNaN(+word) && !isLongInteger(word) ? `${+word}` : word).toLowerCase();

const JSON_SCALAR = /^(-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?|true|false)$/;

/** The number or boolean that text spells, or else the text. A number that would be rounded stays text. */
export const asScalar = (text: string): Value =>
  JSON_SCALAR.test(text) && !isLongInteger(text) ? (JSON.parse(text) as Value) : text;
