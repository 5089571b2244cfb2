import { Invalid } from '../../core/convert.js';
import { type NamedState, stateName, toStates } from '../tags/states.js';
import { commandFormatMistake } from './encode.js';
import { isNone } from './payload-paths.js';
import { toFilter } from './path-syntax.js';
import type { Settings } from './settings.js';

/** Returns a message if some of a tag's settings contradict each other. */
export function settingsMistake(settings: Settings): string | undefined {
  if (settings.feedbackTag && settings.noFeedback)
    return 'the tag has both "feedback-tag" and "no-feedback". Remove one of them.';
  return (
    conversionMistake(settings) ??
    wordsMistake(settings) ??
    selectionMistake(settings) ??
    commandFormatMistake(settings)
  );
}

function conversionMistake(settings: Settings): string | undefined {
  const { bit, type, states, rawMin, rawMax, min, max, radix } = settings;
  const isScaled = (rawMin ?? rawMax) !== undefined;
  if (isScaled && [rawMin, rawMax, min, max].includes(undefined)) {
    return 'scaling needs all of raw-min, raw-max, min and max.';
  }
  if (isScaled && rawMin === rawMax)
    return `raw-min and raw-max are both ${rawMin}. Make them differ.`;
  if (isScaled && (states || (type ?? 'number') !== 'number'))
    return 'only a number can be scaled. Remove raw-min and raw-max.';
  if (bit !== undefined && (isScaled || states || (type ?? 'boolean') !== 'boolean')) {
    return 'a bit is a boolean, so the tag takes no other type, no states and no raw range.';
  }
  return radix && type === 'string'
    ? 'radix makes a number, so the tag takes no type="string".'
    : undefined;
}

function wordsMistake({ readTrue, readFalse, states, writeStates }: Settings): string | undefined {
  if (!readTrue !== !readFalse)
    return 'read-true and read-false go together. Set both, or neither.';
  if (!writeStates) return undefined;
  if (!states) return 'write-states needs the attribute "states".';
  const declaredStates = toStates(states) as NamedState[];
  const unknown = (toStates(writeStates) as NamedState[])
    .map(({ name }) => stateName(declaredStates, name, 'name'))
    .find((name) => name instanceof Invalid);
  return (
    unknown && `write-states: ${unknown.reason} Write the device's word first, then the state.`
  );
}

function selectionMistake(settings: Settings): string | undefined {
  const { listPath, idPath, item, writeTemplate, match } = settings;
  if (item && !listPath && !writeTemplate?.includes('$item'))
    return 'item needs "list-path", on the tag, its group or its source.';
  if (listPath && isNone(idPath))
    return 'list-path finds an item by its id, so id-path cannot be none.';
  // Each `match` has been checked by itself, but joined they may be too long.
  const filter = match && toFilter(match);
  return filter instanceof Invalid ? `match: ${filter.reason}` : undefined;
}
