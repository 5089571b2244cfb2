import type { Quality, Reading } from '../../core/reading.js';
import { type Limit, limitReached, LIMITS } from '../../data/tags/tag-spec.js';
import { type Localizable, localize } from '../../i18n/message.js';
import { ageOf, qualityStatus, rangeStatus, type Status } from '../../nodes/status.js';
import type { Token } from '../../nodes/tokens.js';
import type { LookName } from '../state/looks.js';
import type { Instrument } from './instrument.js';
import { fractionOn, type Settings } from './settings.js';

/** How a lamp or a symbol shows its current state. */
export interface Look {
  readonly name: LookName;
  readonly level?: 'warning' | 'alarm' | undefined;
  /** The colour that the author has given this state. */
  readonly color?: string | undefined;
  /** True for a negative amount, such as a flow that runs backwards. */
  readonly reversed?: boolean;
}

/** Everything that an instrument shows about a reading, except the number. */
export interface Condition {
  readonly quality: Quality;
  readonly range: Reading['range'];
  /** The most serious limit that the value has reached. */
  readonly limit: Limit | undefined;
  readonly level: 'warning' | 'alarm' | undefined;
  readonly look: Look | undefined;
  /** @internal The untranslated status text for a quality that is not good. */
  readonly qualityWords: Localizable | undefined;
  /** The abnormal conditions, most important first, in the instrument's language. */
  readonly statuses: readonly Status[];
  /** The names of the element's CSS states. */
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

const isSameLook = (a: Look | undefined, b: Look | undefined) =>
  a?.name === b?.name && a?.color === b?.color && a?.reversed === b?.reversed;

/** The condition of equipment that is meant to have no signal. */
export const UNMEASURED: Condition = {
  quality: 'good',
  range: undefined,
  limit: undefined,
  level: undefined,
  look: undefined,
  qualityWords: undefined,
  statuses: [],
  states: [],
};

/** @internal Compares an instrument's reading with its limits. Returns `previous` if the condition has not changed. */
export function conditionOf(
  instrument: Pick<Instrument, 'reading' | 'settings' | 'look' | 'fault' | 'lang'>,
  previous?: Condition,
): Condition {
  const { reading, settings } = instrument;
  const { value, quality, range } = reading;
  const look = value === null ? undefined : instrument.look;
  // A stale value stays in alarm, because a lost signal does not mean that the process has recovered.
  const limit = typeof value === 'number' ? limitReached(value, settings) : undefined;
  const badQuality = qualityStatus(reading, instrument.fault);
  const unchanged =
    previous?.quality === quality &&
    previous.range === range &&
    previous.limit === limit &&
    previous.qualityWords === badQuality?.words &&
    isSameLook(previous.look, look);
  if (unchanged && !ageOf(reading)) return previous;
  const level = limit ? levelOf(limit) : look?.level;
  const limitStatus: Status | undefined = limit && {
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
    qualityWords: badQuality?.words,
    statuses: [badQuality, rangeStatus(reading), limitStatus]
      .filter((status) => !!status)
      .map((status) => ({ ...status, words: localize(status.words, instrument.lang) })),
    states: [quality !== 'good' && quality, range && `${range}-range`, level, look?.name].filter(
      (name) => typeof name === 'string',
    ),
  };
}

/**
 * The colour token for a part that shows the value: the alarm or warning colour, or else `normal` or
 * `doubtful`.
 */
export function conditionColor(
  { quality, range, level }: Pick<Condition, 'quality' | 'range' | 'level'>,
  normal: Token,
  doubtful: Token,
): Token {
  const isFresh = quality === 'good' || quality === 'uncertain';
  const abnormal = isFresh && (range ? 'alarm' : level);
  return abnormal || (quality === 'good' ? normal : doubtful);
}

/** The section of a scale that one limit covers. `from` and `to` are fractions from 0 to 1. */
export interface LimitBand {
  readonly from: number;
  readonly to: number;
  readonly level: 'warning' | 'alarm';
  /** Grey, until the value reaches the limit. */
  readonly color: Token;
}

/** The bands of the limits that lie on a scale. A warning's band ends where its alarm's begins. */
export function limitBands(settings: Settings, condition: Pick<Condition, 'limit'>): LimitBand[] {
  const { lowAlarm = -Infinity, highAlarm = Infinity } = settings;
  return LIMITS.flatMap((limit) => {
    const start = settings[limit];
    if (start === undefined) return [];
    const end = {
      lowAlarm: -Infinity,
      lowWarning: Math.min(start, lowAlarm),
      highWarning: Math.max(start, highAlarm),
      highAlarm: Infinity,
    }[limit];
    const from = fractionOn(settings, start) || 0;
    const to = fractionOn(settings, end) || 0;
    const level = levelOf(limit);
    return from === to
      ? []
      : { from, to, level, color: limit === condition.limit ? level : 'line' };
  });
}
