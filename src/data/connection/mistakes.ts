import { Invalid } from '../../core/convert.js';
import { type NamedState, stateName, toStates } from '../tags/states.js';
import { formMistake } from './encode.js';
import { isNone } from './payload-paths.js';
import { toFilter } from './path-syntax.js';
import type { Proof, Settings } from './settings.js';

/** Says what contradicts itself in the way a tag is read and written, if anything. */
export function settingsMistake(settings: Settings): string | undefined {
  if (settings.feedbackTag && settings.noFeedback)
    return 'give it only one of feedback-tag and no-feedback.';
  return (
    conversionMistake(settings) ??
    wordsMistake(settings) ??
    selectionMistake(settings) ??
    formMistake(settings)
  );
}

export function proofMistake(proof: Proof): string | undefined {
  const stray = !proof.statusTopic && (proof.statusValue ?? proof.statusPath);
  return stray ? 'it needs the attribute "status-topic".' : undefined;
}

function conversionMistake(settings: Settings): string | undefined {
  const { bit, type, states, rawMin, rawMax, min, max, radix } = settings;
  const scaled = (rawMin ?? rawMax) !== undefined;
  if (scaled && [rawMin, rawMax, min, max].includes(undefined)) {
    return 'scaling needs all of raw-min, raw-max, min and max.';
  }
  if (scaled && rawMin === rawMax)
    return `raw-min and raw-max are both ${rawMin}. Make them differ.`;
  if (scaled && (states || (type ?? 'number') !== 'number')) return 'only a number can be scaled.';
  if (bit !== undefined && (scaled || states || (type ?? 'boolean') !== 'boolean')) {
    return 'a bit is a boolean, so it takes no other type, no states and no raw range.';
  }
  return radix && type === 'string'
    ? 'radix makes a number, so it takes no type="string".'
    : undefined;
}

function wordsMistake({ readTrue, readFalse, states, writeStates }: Settings): string | undefined {
  if (!readTrue !== !readFalse) return 'read-true and read-false go together.';
  if (!writeStates) return undefined;
  if (!states) return 'write-states needs the attribute "states".';
  const known = toStates(states) as NamedState[];
  const unknown = (toStates(writeStates) as NamedState[])
    .map(({ name }) => stateName(known, name, 'name'))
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
  // Each has been checked, but together they may be too long.
  const filter = match && toFilter(match);
  return filter instanceof Invalid ? `match: ${filter.reason}` : undefined;
}
