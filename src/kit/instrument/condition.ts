import type { Quality, Reading } from '../../core/reading.js';
import { translate } from '../../i18n/wording.js';
import { type Limit, limitReached } from '../../data/tags/tag-spec.js';
import { ageOf, qualityStatus, rangeStatus, type Status } from '../../nodes/status.js';
import type { Instrument } from './instrument.js';
import { placeOn, type Settings } from './settings.js';

/** What a state is like, for an instrument that shows one. */
export interface Look {
  readonly name: string;
  readonly level?: 'warning' | 'alarm';
}

/** All that an instrument says about a reading, apart from its number. */
export interface Condition {
  readonly quality: Quality;
  readonly range: Reading['range'];
  readonly limit: Limit | undefined;
  readonly level: 'warning' | 'alarm' | undefined;
  readonly look: Look | undefined;
  /** What is wrong with its quality, in English. */
  readonly doubt: string | undefined;
  /** What is abnormal, most important first, in the instrument's language. */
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

/** The stretch of the scale, from 0 to 1, that a limit's band covers. A warning ends at its alarm. */
export function bandOf(limit: Limit, settings: Settings): number[] {
  const from = settings[limit];
  if (from === undefined) return [];
  const { lowAlarm = -Infinity, highAlarm = Infinity } = settings;
  const to = {
    lowAlarm: -Infinity,
    lowWarning: Math.min(from, lowAlarm),
    highWarning: Math.max(from, highAlarm),
    highAlarm: Infinity,
  }[limit];
  return [from, to].map((value) => placeOn(settings, value) || 0);
}

/** Judges an instrument's reading. Gives back the previous condition itself if that still holds. */
export function conditionOf(instrument: Instrument, previous?: Condition): Condition {
  const { reading, settings, lang, fault } = instrument;
  const { value, quality, range } = reading;
  const look = value === null ? undefined : instrument.look;
  // A stale value stays in alarm: losing the signal is no sign that things got better.
  const limit = typeof value === 'number' ? limitReached(value, settings) : undefined;
  const same =
    previous?.quality === quality && previous.range === range && previous.limit === limit;
  // What is said of a doubt can change with the reading, as its age does.
  const doubt = qualityStatus(reading, fault);
  if (same && previous.look === look && previous.doubt === doubt?.words && !ageOf(reading))
    return previous;
  const level = limit ? levelOf(limit) : look?.level;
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
    look,
    doubt: doubt?.words,
    statuses: [doubt, rangeStatus(reading), reached].flatMap((status) =>
      status ? { ...status, words: translate(status.words, lang) } : [],
    ),
    states: [quality !== 'good' && quality, range && `${range}-range`, level, look?.name].filter(
      (name) => typeof name === 'string',
    ),
  };
}
