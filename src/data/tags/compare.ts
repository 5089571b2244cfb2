import { Invalid, toBoolean, toNumber } from '../../core/convert.js';
import type { Value } from '../../core/reading.js';
import { type NamedState, stateName, stateNamed } from './states.js';

type States = readonly NamedState[] | undefined;

/**
 * Compares in the type of the expected value, since attributes and many payloads are text. A state of a tag is
 * equal to its name and to its code.
 */
export function isEqual(value: Value, expected: unknown, states?: States): boolean | undefined {
  if (states && stateNamed(states, value)) {
    const name = resolveState(states, expected as Value);
    return name instanceof Invalid ? undefined : name === value;
  }
  for (const convert of [toNumber, toBoolean]) {
    const target = convert(expected);
    if (target instanceof Invalid) continue;
    const actual = [convert(value), toBoolean(value)].find((read) => !(read instanceof Invalid));
    return actual === undefined ? undefined : Number(actual) === Number(target);
  }
  return String(value).trim() === String(expected).trim();
}

/** Returns a message if a word is not one of a tag's states, and so can never equal its value. */
export function unknownState(states: States, words: readonly unknown[]): string | undefined {
  const names = states ? words.map((word) => resolveState(states, word as Value)) : [];
  return names.find((name) => name instanceof Invalid)?.reason;
}

/** The states Off and On are also 0 and 1, whatever their codes. */
function resolveState(states: readonly NamedState[], word: Value): string | Invalid {
  const name = stateName(states, word, 'name');
  return name instanceof Invalid
    ? (states.find((state) => isEqual(state.name, word))?.name ?? name)
    : name;
}
