import { now } from '../core/clock.js';
import type { SceneNode } from '../core/node.js';
import type { Problem } from '../core/problem.js';
import type { Reading } from '../core/reading.js';
import { translate } from '../i18n/wording.js';
import type { Token } from './tokens.js';

export const SYMBOLS = ['none', 'question', 'triangle', 'diamond'] as const;

/** An abnormal state, told three ways so that colour is never the only cue. */
export interface Status {
  readonly words: string;
  readonly symbol: (typeof SYMBOLS)[number];
  readonly color: Token;
}

const AGE_UNITS = [
  ['d', 864e5],
  ['h', 36e5],
  ['min', 6e4],
  ['s', 1e3],
] as const;

export function qualityStatus(reading: Reading, fault?: Problem): Status | undefined {
  if (reading.quality === 'good') return undefined;
  if (reading.forced) return { words: reading.forced, symbol: 'question', color: 'quality' };
  if (reading.quality === 'no-data') return { words: 'No data', symbol: 'none', color: 'muted' };
  const bad = fault?.code === 'load-failed' ? 'Not loaded' : 'Bad value';
  const words = { uncertain: 'Uncertain', stale: 'Stale', bad }[reading.quality];
  const age = ageOf(reading);
  return { words: age ? `${words} ${age.words}` : words, symbol: 'question', color: 'quality' };
}

export function rangeStatus({ range }: Reading): Status | undefined {
  const words = range === 'over' ? 'Over range' : 'Under range';
  return range && { words, symbol: 'diamond', color: 'alarm' };
}

/** What a node's badge says. */
export function markStatus({ fault, lang }: SceneNode, mark: Reading): Status | undefined {
  const status = qualityStatus(mark, fault) ?? rangeStatus(mark);
  return status && { ...status, words: translate(status.words, lang) };
}

/** A stale reading's age in words, and when those words will next change. */
export function ageOf({ quality, arrived }: Reading): { words: string; until: number } | undefined {
  if (quality !== 'stale' || arrived === undefined) return undefined;
  // Timers may fire a hair early.
  const age = now() - arrived + 0.5;
  const [name, length] = AGE_UNITS.find((unit) => age >= unit[1]) ?? AGE_UNITS[3];
  const count = Math.floor(age / length);
  return { words: `${count} ${name}`, until: arrived + (count + 1) * length };
}
