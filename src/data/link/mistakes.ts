import { Invalid } from '../../core/convert.js';
import { attributeName } from '../../core/property.js';
import { formMistake } from './encode.js';
import { toPath } from './path.js';
import type { Proof, Settings } from './settings.js';

const PATHS = ['path', 'qualityPath', 'timePath', 'statusPath'] as const;

/** Says what contradicts itself in the way a tag is read and written, if anything. */
export function settingsMistake(settings: Settings): string | undefined {
  const { bit, type, states, rawMin, rawMax, min, max, feedbackTag, noFeedback } = settings;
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
  if (feedbackTag && noFeedback) return 'give it only one of feedback-tag and no-feedback.';
  return pathMistake(settings) ?? formMistake(settings);
}

export function proofMistake(proof: Proof): string | undefined {
  const stray = !proof.statusTopic && (proof.statusValue ?? proof.statusPath);
  return stray ? 'it needs the attribute "status-topic".' : pathMistake(proof);
}

function pathMistake(given: Partial<Record<(typeof PATHS)[number], string | undefined>>) {
  for (const name of PATHS) {
    const path = given[name] && toPath(given[name]);
    if (path instanceof Invalid) return `${attributeName(name)}: ${path.reason}`;
  }
  return undefined;
}
