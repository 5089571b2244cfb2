import { Invalid, isLongInteger, toBoolean, toNumber } from '../../core/convert.js';
import { quote } from '../../core/problem.js';
import type { Value } from '../../core/reading.js';
import { didYouMean } from '../../core/suggest.js';

/** One state of an enum tag: what the device calls it, and what the page does. */
export interface NamedState {
  readonly code: string;
  readonly name: string;
}

// Starting only where a gap does keeps a long one from being searched again at each space.
const BEFORE_A_PAIR = /(?<![,\s])[,\s]+(?=[\w.+-]+\s*[:=])/;

/** Reads `0: Stopped; 1: Running`, or a list of names that are their own codes. */
export function toStates(text: string): NamedState[] | Invalid {
  const paired = /[:=]/.test(text);
  const separator = [/;/, paired ? BEFORE_A_PAIR : /,/].find((mark) => mark.test(text));
  const states: NamedState[] = [];
  const [codes, names] = [new Set<string>(), new Set<string>()];
  for (const item of text.split(separator ?? (paired ? /;/ : /\s/))) {
    if (!item.trim()) continue;
    const [code = '', name = code, extra] = item.split(/[:=]/).map((word) => word.trim());
    if (!code || !name || extra !== undefined || paired !== /[:=]/.test(item)) {
      return new Invalid(`${quote(item.trim())} is no state. Write "0: Stopped; 1: Running".`);
    }
    if (codes.has(plain(code)) || names.has(plain(name))) {
      return new Invalid(`${quote(item.trim())} repeats a code or a name.`);
    }
    codes.add(plain(code));
    names.add(plain(name));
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

/** Whether a tag's value is on. A state goes by its code, as true and false do when they are written. */
export function toOnOff(
  value: unknown,
  states: readonly NamedState[] | undefined,
): boolean | Invalid {
  const byCode = toBoolean(stateNamed(states, value)?.code);
  return typeof byCode === 'boolean' ? byCode : toBoolean(value);
}

const STOP_WORD = /^\s*(false|off|stop|stopped)\s*$/i;
/** These are off only with the code 0. A breaker that is closed is on. */
const REST_WORD = /^(close|closed|shut|idle|standby|inactive)$/i;

/**
 * Whether a command turns something off, by the value as it was `given` and as the tag takes it. The code 0
 * alone does not say so, as in `0: Forward; 1: Reverse`.
 */
export function meansOff(
  given: unknown,
  value: Value,
  states: readonly NamedState[] | undefined,
): boolean {
  if (STOP_WORD.test(`${value}`)) return true;
  if (toOnOff(value, states) !== false) return false;
  return !states || REST_WORD.test(`${value}`) || STOP_WORD.test(String(given));
}

/** Whether a word of markup means a value, whatever its case, or however a number is spelt. */
export const isSame = (word: string, value: Value): boolean =>
  plain(word) === plain(`${value}`.trim());

const plain = (word: string) =>
  (word && !isNaN(+word) && !isLongInteger(word) ? `${+word}` : word).toLowerCase();
