import { quote } from '../../core/problem.js';
import type { Window } from '../../data/history/trace.js';
import { timeFormat } from '../../kit/panel/time-text.js';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export type PeriodKind = 'hour' | 'shift' | 'day';

/** An hour, a shift or a day, in milliseconds since 1970. */
export interface Period extends Window {
  /** The name of a shift, if it has one. */
  readonly name?: string;
}

/** `from` and `to` are milliseconds after a local midnight. A night shift's `to` is more than a day. */
export interface Shift extends Window {
  readonly name: string;
}

const TIME = String.raw`(\d{1,2})[:.](\d\d)(?::00)?(?: ?([ap])m\b)?`;
const TIMES = new RegExp(String.raw`(?<!\d)${TIME}(?: ?(?:[-–]|to) ?${TIME})?(?!\d)`, 'i');
const MAX_SHIFTS = 24;

/** NaN if there is no such time. */
function timeOfDay(hours = '', minutes = '', half = ''): number {
  const hour = half ? (+hours % 12) + (/p/i.test(half) ? 12 : 0) : +hours;
  const time = hour * HOUR + +minutes * MINUTE;
  return +minutes < 60 && time <= DAY && !(half && +hours > 12) ? time % DAY : NaN;
}

/** Reads `06:00 Early; 14:00 Late` or `Day 06:00-18:00`, in the order given. Returns a message for a mistake. */
export function parseShifts(text: string): Shift[] | string {
  const items = text.split(/[;,\n]/).filter((item) => item.trim());
  if (!items.length || items.length > MAX_SHIFTS) return `list from 1 to ${MAX_SHIFTS} shifts.`;
  const listed = [];
  for (const item of items) {
    const words = item.replace(/\s+/g, ' ').trim();
    const match = TIMES.exec(words);
    const from = match ? timeOfDay(...match.slice(1, 4)) : NaN;
    const end = match?.[4] ? timeOfDay(...match.slice(4)) : undefined;
    const name = words
      .replace(TIMES, '')
      .replace(/^[ :=]+|(?<![ :=])[ :=]+$|\(\)/g, '')
      .trim();
    if (Number.isNaN(from + (end ?? 0)) || TIMES.test(name))
      return `${quote(words)} is not a shift. Write "06:00 Early; 14:00 Late; 22:00 Night".`;
    listed.push({ name, from, end, words });
  }
  const shifts: Shift[] = [];
  for (const shift of listed) {
    const { name, from, end, words } = shift;
    const until = (time: number) => (time - from + DAY) % DAY;
    const others = listed.filter((other) => other !== shift);
    const untilNext = Math.min(DAY, ...others.map((other) => until(other.from)));
    const length = end === undefined ? untilNext : until(end) || DAY;
    if (!untilNext || length > untilNext)
      return `${quote(words)} overlaps another shift. Give each time of day to one shift only.`;
    shifts.push({ name, from, to: from + length });
  }
  return shifts;
}

export function timeZoneMistake(timeZone: string | undefined): string | undefined {
  try {
    if (timeZone) timeFormat('en', { timeZone });
    return undefined;
  } catch {
    return `time-zone: ${quote(timeZone)} is not a time zone. Write one like Europe/Berlin.`;
  }
}

/** How far a time zone's clocks are ahead of UTC at an instant, in milliseconds. */
export function zoneOffset(time: number, timeZone: string | undefined): number {
  const text = timeFormat('en', { timeZone, timeZoneName: 'longOffset' }).format(time);
  const [, sign, hours = 0, minutes = 0] = /GMT([+−-])(\d+):(\d+)/.exec(text) ?? [];
  return (sign === '+' ? 1 : -1) * (+hours * HOUR + +minutes * MINUTE);
}

/** The first instant at which a zone's clocks show a local time, or pass it if summer time skips it. */
export function instantOf(local: number, timeZone: string | undefined): number {
  const candidates = [-DAY, DAY].map((shift) => local - zoneOffset(local + shift, timeZone));
  const exact = candidates.find((time) => time + zoneOffset(time, timeZone) === local);
  if (exact !== undefined) return exact;
  let time = Math.min(...candidates);
  while (time + zoneOffset(time, timeZone) < local) time += MINUTE;
  return time;
}

/** Divides time into hours, shifts or days, by the clocks of a time zone. */
export class Calendar {
  /** The periods of one day. */
  readonly #daily: readonly Shift[];
  #cached: { periods: Period[]; from: number; to: number } | undefined;

  /** @param shifts A day begins with the first of them, or else at midnight. */
  constructor(
    readonly kind: PeriodKind,
    readonly count: number,
    shifts: readonly Shift[],
    readonly timeZone: string | undefined,
  ) {
    const from = shifts[0]?.from ?? 0;
    this.#daily =
      kind === 'shift'
        ? shifts.toSorted((a, b) => a.from - b.from)
        : [{ name: '', from, to: from + DAY }];
  }

  /** The last `count` periods that have begun by a time, oldest first. */
  periodsAt(time: number): readonly Period[] {
    const cached = this.#cached;
    if (cached && time >= cached.from && time < cached.to) return cached.periods;
    const periods: Period[] = [];
    let next = Infinity;
    for (const period of this.kind === 'hour' ? this.#hours(time) : this.#shifts(time)) {
      if (period.from > time) next = period.from;
      else if (periods.unshift(period) === this.count) break;
    }
    this.#cached = { periods, from: periods.at(-1)!.from, to: next };
    return periods;
  }

  /** When a period next begins or ends. */
  nextChange(time: number): number {
    const { to } = this.periodsAt(time).at(-1)!;
    return to > time ? to : this.#cached!.to;
  }

  /** Counts backwards, from after a time. */
  *#hours(time: number): Generator<Period> {
    const startOf = (instant: number) =>
      instant - ((instant + zoneOffset(instant, this.timeZone)) % HOUR);
    for (let to = startOf(Math.floor(time) + 2 * HOUR); ;) {
      const from = startOf(to - 1);
      yield { from, to };
      to = from;
    }
  }

  /** Counts backwards, from after a time. */
  *#shifts(time: number): Generator<Period> {
    const { timeZone } = this;
    for (let day = Math.floor((time + zoneOffset(time, timeZone)) / DAY) + 1; ; day--) {
      for (const shift of this.#daily.toReversed()) {
        const from = instantOf(day * DAY + shift.from, timeZone);
        const to = instantOf(day * DAY + shift.to, timeZone);
        if (to > from) yield { name: shift.name, from, to };
      }
    }
  }
}
