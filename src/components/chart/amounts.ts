// The numbers behind bars and slices: present values, or totals of periods.
import { DASHES } from '../../core/property-writer.js';
import { rangeOf } from '../../core/reading.js';
import { recordingTime, wallOffset } from '../../data/history/timeline.js';
import type { Window } from '../../data/history/trace.js';
import { formatNumber, validLanguage } from '../../i18n/format-number.js';
import { translateLabel } from '../../i18n/labels.js';
import { localize, message } from '../../i18n/message.js';
import { penColor } from '../../kit/chart/pen-colors.js';
import { type Settings, toDisplayValue } from '../../kit/instrument/settings.js';
import { timeFormat } from '../../kit/panel/time-text.js';
import { HOUR, MINUTE, type Period, zoneOffset } from './calendar.js';
import { type Chart, type SeriesNode, unitOf } from './chart.js';
import type { Fill } from './drawing.js';
import { rateOf } from './rate.js';
import { chooseStates, type State } from './states.js';
import { doubt, nameOf, remark, type Status } from './view.js';

/** The value of one bar or slice. */
export interface Amount {
  readonly value: number | null;
  /** The value without its unit, or dashes. */
  readonly text: string;
  readonly textWithUnit: string;
  readonly statuses: readonly Status[];
  /** True for a value that is stale, uncertain, or the total of only a part of its period. */
  readonly isDoubtful: boolean;
  readonly isInProgress: boolean;
  /** For a total: the share of its time that had no data. */
  readonly missingShare?: number | undefined;
}

/** A series, or one state of a series. */
export interface Item {
  readonly key: string;
  readonly series: SeriesNode;
  readonly name: string;
  readonly fill: Fill;
  /** True if the colour was chosen by the author or by a state, and not by position. */
  readonly hasOwnColor: boolean;
  /** One for each span of time, or else the present value. */
  readonly amounts: readonly Amount[];
}

export interface Amounts {
  readonly items: readonly Item[];
  readonly unit: string;
  /** The ranges and limits that the axis must show. */
  readonly settings: readonly Settings[];
  readonly target: number | undefined;
  /** Writes a further number of the same kind, such as the total, with its unit. */
  readonly format: (value: number) => string;
}

/** Less missing time than this, in milliseconds, is rounding. */
const MISSING_TOLERANCE = 2;
/** How often totals that grow with time alone are drawn. */
const REFRESH_TIME = 10_000;

export const wallNow = (): number => recordingTime() + wallOffset();

const percentFormats = new Map<string | undefined, Intl.NumberFormat>();

export function percentText(share: number, lang: string | undefined): string {
  if (!percentFormats.has(lang)) {
    const options = { style: 'percent', maximumFractionDigits: 1 } as const;
    percentFormats.set(lang, new Intl.NumberFormat(validLanguage(lang), options));
  }
  return percentFormats.get(lang)!.format(share);
}

/** The size and the name of the unit that suits a duration. */
export function durationUnit(longest: number, lang: string | undefined): [number, string] {
  const [size, id] =
    longest > 3 * HOUR
      ? [HOUR, '{n} h']
      : longest > 2 * MINUTE
        ? [MINUTE, '{n} min']
        : [1000, '{n} s'];
  return [size, localize(message(id, { n: '' }), lang).trim()];
}

const withUnit = (text: string, unit: string): string => (unit ? `${text} ${unit}` : text);

const rangeStatus = (range: 'over' | 'under', lang: string | undefined): Status => ({
  words: localize(range === 'over' ? 'Over range' : 'Under range', lang),
  symbol: 'diamond',
  color: 'alarm',
});

/** The present value of each series. */
export function presentAmounts(chart: Chart): Amounts {
  const all = chart.series;
  const items = all.map((series, index): Item => {
    const { reading, condition, options } = series;
    const value = typeof reading.value === 'number' ? reading.value : null;
    const amount = {
      value,
      text: value === null ? DASHES : series.format(value),
      textWithUnit: value === null ? DASHES : series.formatWithUnit(value),
      statuses: condition.statuses,
      isDoubtful: reading.quality !== 'good',
      isInProgress: false,
    };
    return {
      key: `${index}`,
      series,
      name: nameOf(series, index),
      fill: { color: options.color ?? penColor(index), pattern: index },
      hasOwnColor: !!options.color,
      amounts: [amount],
    };
  });
  const model = all.find(({ settings }) => settings.unit) ?? all[0] ?? chart;
  return {
    items,
    unit: model.settings.unit ?? '',
    settings: (all.length ? all : [chart]).map(({ settings }) => settings),
    target: chart.props.target,
    format: (value) => model.formatWithUnit(value),
  };
}

/** The time that one total covers, oldest first. There are several windows if time between shifts is left out. */
type Span = readonly Window[];

function spanOf(periods: readonly Window[]): Span {
  const windows: Window[] = [];
  for (const { from, to } of periods)
    windows.push({ from: windows.at(-1)?.to === from ? windows.pop()!.from : from, to });
  return windows;
}

const endsAfter = (span: Span, time: number): boolean => span.at(-1)!.to > time;

/** A total in the unit that is shown, or in milliseconds for a duration. */
function totalOf(series: SeriesNode, state: State | undefined, span: Span, now: number) {
  const { data, lang, fault } = series;
  if (fault || !data?.rule) return { value: null, statuses: [doubt('Bad value', lang)] };
  let [amount, covered, missing, isUncertain] = [0, 0, 0, false];
  for (const window of span) {
    const total = data.total(window, state?.index ?? 0, now);
    amount += total.amount;
    covered += total.covered;
    missing += Math.min(now, window.to) - window.from - total.covered;
    isUncertain ||= total.isUncertain;
  }
  const isPartial = missing > MISSING_TOLERANCE;
  const hasReading = series.reading.value !== null && series.reading.quality !== 'stale';
  // A period that has only just begun has no time with data, and none without.
  if (!covered && !amount && (isPartial || !hasReading))
    return { value: null, statuses: [remark('No data', lang)] };
  const statuses = [];
  if (isPartial) {
    // Rounded down, so that a partial period never reads 100 %.
    const percent = percentText(Math.floor((1000 * covered) / (covered + missing)) / 1000, lang);
    const coverage = message('Data for {percent} of the time', { percent });
    statuses.push(doubt('Partial', lang), remark(coverage, lang));
  } else if (!hasReading && endsAfter(span, now)) statuses.push(doubt('Partial', lang));
  if (isUncertain) statuses.push(doubt('Uncertain', lang));
  const missingShare = isPartial ? missing / (covered + missing) : 0;
  return { value: shownValue(series, amount, covered), statuses, missingShare };
}

function shownValue(
  { options, settings, reading }: SeriesNode,
  amount: number,
  covered: number,
): number {
  switch (options.aggregate) {
    case 'count':
    case 'duration':
      return amount;
    case 'mean':
      return covered ? toDisplayValue(settings, amount / covered) : Number(reading.value);
    case 'integral':
      return toDisplayValue(settings, amount) / (rateOf(settings.unit)?.per ?? 1);
    default:
      return toDisplayValue(settings, amount);
  }
}

/** The totals of each series, or of each of its states, for some spans of time. */
export function totalAmounts(chart: Chart, spans: readonly Span[], now: number): Amounts {
  const { series: all, lang } = chart;
  const parts = all.flatMap((series, index) => {
    const chosen = series.readsStates ? chooseStates(series, series.options.state) : undefined;
    const states = Array.isArray(chosen) ? chosen : [undefined];
    return states.map((state) => {
      const name = nameOf(series, index);
      const stateName = all.length > 1 ? `${name}: ${state?.label}` : (state?.label ?? '');
      return {
        key: `${index} ${state?.index}`,
        series,
        name: states.length > 1 ? stateName : name,
        stateFill: states.length > 1 && all.length === 1 ? state : undefined,
        totals: spans.map((span) => totalOf(series, state, span, now)),
      };
    });
  });
  const isDuration = all[0]?.options.aggregate === 'duration';
  // Markup gives a duration in minutes.
  const scale = isDuration ? MINUTE : 1;
  const target = chart.props.target && chart.props.target * scale;
  const givenEnds = (name: 'min' | 'max') =>
    [chart, ...all].flatMap(({ props }) => (props[name] === undefined ? [] : props[name] * scale));
  const min = givenEnds('min').length ? Math.min(...givenEnds('min')) : -Infinity;
  const max = givenEnds('max').length ? Math.max(...givenEnds('max')) : Infinity;
  const largest = parts
    .flatMap(({ totals }) => totals)
    .reduce(
      (most, { value }) => Math.max(most, value ?? 0),
      Math.max(target ?? 0, ...givenEnds('max')),
    );
  const time = isDuration ? undefined : all[0]?.settings.time;
  const [size, unit] = isDuration
    ? durationUnit(largest, lang)
    : [1, (!time && all.map(unitOf).find(Boolean)) || ''];
  const numberText = (value: number, { options, settings }: SeriesNode) => {
    if (options.aggregate === 'count') return formatNumber(value, 0, lang);
    if (isDuration) return formatNumber(value, 1, lang);
    // The decimals of a rate say nothing about those of its integral.
    const decimals = options.aggregate === 'integral' ? undefined : settings.decimals;
    return time?.format(value, lang) ?? formatNumber(value, decimals ?? 'significant', lang);
  };
  const items = parts.map(({ key, series, name, stateFill, totals }, index): Item => {
    const amounts = totals.map((total, i): Amount => {
      const value = total.value === null ? null : total.value / size;
      const text = value === null ? DASHES : numberText(value, series);
      const isInProgress = endsAfter(spans[i]!, now);
      const range = total.value === null ? undefined : rangeOf(total.value, min, max);
      // A period that is still filling up may yet reach the range.
      const beyond = range === 'over' || (range && !isInProgress) ? [rangeStatus(range, lang)] : [];
      const statuses = [...total.statuses, ...beyond];
      return {
        value,
        text,
        textWithUnit: value === null ? text : withUnit(text, unit),
        statuses: isInProgress ? [...statuses, remark('In progress', lang)] : statuses,
        isDoubtful: total.statuses.length > 0,
        missingShare: total.missingShare,
        isInProgress,
      };
    });
    const { color } = series.options;
    const fill = stateFill ?? { color: color ?? penColor(index), pattern: index };
    return {
      key,
      series,
      name,
      fill: { ...fill, color: color ?? fill.color },
      hasOwnColor: !!color,
      amounts,
    };
  });
  return {
    items,
    unit,
    settings: [{ min: min / size, max: max / size, time }],
    target: target && target / size,
    format: (value) => withUnit(numberText(value, all[0] ?? chart), unit),
  };
}

/** In how many milliseconds a chart's totals must be drawn again, even if no reading comes. */
export function totalsValidFor(chart: Chart, now: number): number {
  const growsWithTime = chart.series.some(
    ({ options, reading }) =>
      /^(duration|integral|mean)$/.test(options.aggregate ?? '') || reading.quality !== 'good',
  );
  // A timer stands still while the computer sleeps, so it never waits long.
  return Math.min(growsWithTime ? REFRESH_TIME : MINUTE, chart.calendar!.nextChange(now) - now);
}

/** A period in full, such as "Night, Mon 4 Jan, 22:00 – Tue 5 Jan, 06:00". */
export function periodText(chart: Chart, { name, from, to }: Period): string {
  const { timeZone } = chart.props;
  // Around a change to or from summer time, the time of day alone is ambiguous.
  const isAmbiguous = zoneOffset(from - HOUR, timeZone) !== zoneOffset(to + HOUR, timeZone);
  const clock = {
    timeZone,
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
    timeZoneName: isAmbiguous ? 'short' : undefined,
  } as const;
  const dated = timeFormat(chart.lang, { ...clock, month: 'short', day: 'numeric' });
  const end = to - from < 20 * HOUR ? timeFormat(chart.lang, clock) : dated;
  const range = `${dated.format(from)} – ${end.format(to)}`;
  return name ? `${translateLabel(name, chart)}, ${range}` : range;
}

/** One amount for each item, as a Pareto chart and a donut show them, and what can be said about their total. */
export function sharesOf(chart: Chart) {
  const { calendar, lang } = chart;
  const now = wallNow();
  const periods = calendar?.periodsAt(now);
  const whole =
    periods?.length === 1
      ? periods[0]
      : periods && { from: periods[0]!.from, to: periods.at(-1)!.to };
  const amounts = periods ? totalAmounts(chart, [spanOf(periods)], now) : presentAmounts(chart);
  const isInProgress = !!whole && whole.to > now;
  const parts = amounts.items.map((item) => {
    const amount = item.amounts[0]!;
    // The subtitle says once that the period is in progress.
    const statuses = isInProgress ? amount.statuses.slice(0, -1) : amount.statuses;
    const negative = (amount.value ?? 0) < 0 ? [doubt('Negative value', lang)] : [];
    return {
      item,
      amount: { ...amount, statuses: [...negative, ...statuses], isInProgress: false },
    };
  });
  const isKnown = parts.length > 0 && parts.every(({ amount }) => (amount.value ?? -1) >= 0);
  const sum = parts.reduce((total, { amount }) => total + (amount.value ?? 0), 0);
  const total = isKnown && Number.isFinite(sum) ? sum : null;
  // One doubtful part makes every share doubtful.
  const worst =
    parts.find(({ amount }) => (amount.value ?? -1) < 0) ??
    parts.find(({ amount, item }) => amount.isDoubtful || (!whole && item.series.reading.range));
  const progress = isInProgress ? `, ${localize('In progress', lang)}` : '';
  return {
    ...amounts,
    parts,
    /** Null if a part is missing or negative. There are then no shares. */
    total,
    totalText: total === null ? DASHES : amounts.format(total),
    /** What is wrong with the total, and so with each share. */
    statuses: parts.length ? (worst?.amount.statuses.slice(0, 1) ?? []) : [remark('No data', lang)],
    /** The series that are not normal now. */
    problems: chart.series
      .map((series, i) => ({ name: nameOf(series, i), statuses: series.condition.statuses }))
      .filter(({ statuses }) => statuses.length),
    shareText: (value: number | null) =>
      total && value !== null ? percentText(value / total, lang) : DASHES,
    subtitle: whole && periodText(chart, whole) + progress,
    validFor: whole && totalsValidFor(chart, now),
  };
}
