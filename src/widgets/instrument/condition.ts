import type { Quality, Reading } from '../../core/reading.js';
import { type Limit, limitReached, type Measurement } from '../../data/tag-spec.js';
import { ageOf, qualityStatus, rangeStatus, type Status } from '../../nodes/status.js';

/** All that an instrument says about a reading, apart from its number. */
export interface Condition {
  readonly quality: Quality;
  readonly range: Reading['range'];
  readonly limit: Limit | undefined;
  readonly level: 'warning' | 'alarm' | undefined;
  /** What is abnormal, most important first. */
  readonly statuses: readonly Status[];
  /** The names of its CSS states. */
  readonly states: readonly string[];
}

export const LIMIT_WORDS = {
  lowAlarm: 'Low alarm',
  lowWarning: 'Low warning',
  highWarning: 'High warning',
  highAlarm: 'High alarm',
};

export const levelOf = (limit: Limit): 'warning' | 'alarm' =>
  limit.endsWith('Alarm') ? 'alarm' : 'warning';

/** Judges a reading. Gives back the previous condition itself if that still holds. */
export function conditionOf(
  reading: Reading<number>,
  limits: Measurement,
  previous?: Condition,
): Condition {
  const { value, quality, range } = reading;
  // A stale value stays in alarm: losing the signal is no sign that things got better.
  const limit = value === null ? undefined : limitReached(value, limits);
  const same =
    previous?.quality === quality && previous.range === range && previous.limit === limit;
  if (same && !ageOf(reading)) return previous;
  const level = limit && levelOf(limit);
  const reached: Status | undefined = limit && {
    words: LIMIT_WORDS[limit],
    symbol: level === 'alarm' ? 'diamond' : 'triangle',
    color: levelOf(limit),
  };
  return {
    quality,
    range,
    limit,
    level,
    statuses: [qualityStatus(reading), rangeStatus(reading), reached].filter((status) => !!status),
    states: [quality !== 'good' && quality, range && `${range}-range`, level].filter(
      (name) => typeof name === 'string',
    ),
  };
}
