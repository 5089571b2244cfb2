import { now } from '../core/clock.js';
import type { SceneNode } from '../core/node.js';
import type { Problem } from '../core/problem.js';
import type { Reading } from '../core/reading.js';
import { type Localizable, localize, type Message, message } from '../i18n/message.js';
import type { Token } from './tokens.js';

export const SYMBOLS = ['none', 'question', 'triangle', 'diamond'] as const;

/**
 * An abnormal state, shown by words, a symbol and a colour, so that colour is never the only cue.
 */
export interface Status<Words extends Localizable = string> {
  readonly words: Words;
  readonly symbol: (typeof SYMBOLS)[number];
  readonly color: Token;
}

const AGE_UNITS = [
  ['{n} d', 864e5],
  ['{n} h', 36e5],
  ['{n} min', 6e4],
  ['{n} s', 1e3],
] as const;

/** The words, colour and icon for a reading whose quality is not good. */
export function qualityStatus(reading: Reading, fault?: Problem): Status<Localizable> | undefined {
  if (reading.quality === 'good') return undefined;
  if (reading.forced) return { words: reading.forced, symbol: 'question', color: 'quality' };
  if (reading.quality === 'no-data') return { words: 'No data', symbol: 'none', color: 'muted' };
  const bad = fault?.code === 'load-failed' ? 'Not loaded' : 'Bad value';
  const age = ageOf(reading);
  const stale = age ? message('Stale {age}', { age: age.words }) : 'Stale';
  const words = { uncertain: 'Uncertain', stale, bad }[reading.quality];
  return { words, symbol: 'question', color: 'quality' };
}

export function rangeStatus({ range }: Reading): Status | undefined {
  const words = range === 'over' ? 'Over range' : 'Under range';
  return range && { words, symbol: 'diamond', color: 'alarm' };
}

/** The status that a node's badge shows, in the node's language. */
export function markStatus({ fault, lang }: SceneNode, mark: Reading): Status | undefined {
  const status = qualityStatus(mark, fault) ?? rangeStatus(mark);
  return status && { ...status, words: localize(status.words, lang) };
}

/** A stale reading's age in words, and when those words will next change. */
export function ageOf({
  quality,
  arrived,
}: Reading): { words: Message; until: number } | undefined {
  if (quality !== 'stale' || arrived === undefined) return undefined;
  // Timers may fire slightly early.
  const age = now() - arrived + 0.5;
  const [id, length] = AGE_UNITS.find((unit) => age >= unit[1]) ?? AGE_UNITS[3];
  const count = Math.floor(age / length);
  return { words: message(id, { n: count }), until: arrived + (count + 1) * length };
}
