import { translateLabel } from '../../i18n/labels.js';
import { localize } from '../../i18n/message.js';
import { axisRange } from '../../kit/chart/value-axis.js';
import { timeFormat } from '../../kit/panel/time-text.js';
import { token } from '../../nodes/tokens.js';
import {
  type Amount,
  type Amounts,
  type Item,
  periodText,
  presentAmounts,
  totalAmounts,
  totalsValidFor,
  wallNow,
} from './amounts.js';
import { Bars, type BarsOptions } from './bars.js';
import type { Calendar, Period } from './calendar.js';
import { type Chart, LIMIT_LINES } from './chart.js';
import type { Fill } from './drawing.js';
import { type Entry, type Size, spoken, type View } from './view.js';

/** Bars that have their names on the axis need no colours of their own. */
export const plainFill = ({ fill, hasOwnColor }: Item): Fill => ({
  color: hasOwnColor ? fill.color : token('value'),
  pattern: 0,
});

export const entryOf = (name: string, { textWithUnit, statuses }: Amount): Entry => ({
  name,
  text: textWithUnit,
  statuses,
});

/** The axis includes zero, unless the series have a range of their own. */
export function rangeOf({ items, settings, target }: Amounts): BarsOptions['range'] {
  const values = items.map(({ amounts }) => amounts.map(({ value }) => value));
  const isEmpty = values.flat().every((value) => !value);
  const [min, max] = axisRange(settings, [...values, [0, target ?? 0, isEmpty ? 1 : 0]]);
  return { min, max, time: settings[0]!.time };
}

const targetEntry = ({ target, format }: Amounts, lang: string | undefined): Entry[] =>
  target === undefined ? [] : [{ name: `– – ${localize('Target', lang)}`, text: format(target) }];

/** One bar for each series, or a group of bars for each period. */
export const barView = (chart: Chart, size: Size): View =>
  chart.calendar ? periodsView(chart, chart.calendar, size) : presentView(chart, size);

function presentView(chart: Chart, size: Size): View {
  const { lang } = chart;
  const amounts = presentAmounts(chart);
  const { items, unit, target } = amounts;
  const groups = items.map((item) => {
    const { settings } = item.series;
    const limits = LIMIT_LINES.flatMap((name) => settings[name] ?? []);
    return {
      label: item.name,
      bars: [{ amount: item.amounts[0]!, fill: plainFill(item), limits }],
    };
  });
  const bars = new Bars({ groups, range: rangeOf(amounts), unit, lang, target }, size);
  const entries = items.map(({ name, amounts }) => entryOf(name, amounts[0]!));
  const targets = targetEntry(amounts, lang);
  return {
    drawing: bars.draw(),
    lacksNames: bars.lacksNames,
    spots: items.map(({ key }, i) => ({
      key,
      box: bars.groupBox(i),
      describe: () => ({ title: '', entries: [entries[i]!] }),
    })),
    legend: [...entries.filter(({ statuses }) => statuses?.length), ...targets],
    table: {
      headings: [localize('Name', lang), localize('Value', lang)],
      rows: entries.map((entry) => [entry.name, spoken(entry)]),
      note: targetNote(amounts, lang),
    },
  };
}

const targetNote = ({ target, format }: Amounts, lang: string | undefined): string =>
  target === undefined ? '' : `${localize('Target', lang)}: ${format(target)}`;

function labelsOf(chart: Chart, { kind, timeZone }: Calendar, { name, from }: Period) {
  const format = (options: Intl.DateTimeFormatOptions) =>
    timeFormat(chart.lang, { timeZone, ...options }).format(from);
  const date = format({ month: 'short', day: 'numeric' });
  if (kind === 'day') return { label: format({ weekday: 'short' }), detail: date };
  const time = format({ hour: '2-digit', minute: '2-digit', hourCycle: 'h23' });
  return { label: name ? translateLabel(name, chart) : time, detail: date };
}

function periodsView(chart: Chart, calendar: Calendar, size: Size): View {
  const { lang, series } = chart;
  const now = wallNow();
  const periods = calendar.periodsAt(now);
  const amounts = totalAmounts(
    chart,
    periods.map((period) => [period]),
    now,
  );
  const { items, unit, target } = amounts;
  const groups = periods.map((period, i) => {
    const { label, detail } = labelsOf(chart, calendar, period);
    const bars = items.map(({ amounts, fill }) => ({ amount: amounts[i]!, fill }));
    return { label: period.to > now ? `${label}…` : label, detail, bars };
  });
  const range = rangeOf(amounts);
  const bars = new Bars({ groups, range, unit, lang, target, isTimeAxis: true }, size);
  const entriesAt = (i: number) =>
    items.map(({ name, amounts, fill }) => ({ ...entryOf(name, amounts[i]!), fill }));
  // The legend says in words what the marks on the bars mean, and what is wrong with each tag now.
  const marks = items
    .flatMap((item) => item.amounts.flatMap(({ statuses }) => statuses))
    .filter(({ symbol }) => symbol !== 'none');
  const meanings = [...new Map(marks.map((status) => [status.words, status])).values()];
  const isInProgress = periods.at(-1)!.to > now;
  const legend: Entry[] = [
    ...items.flatMap((item, i) => {
      const isFirst = item.series !== items[i - 1]?.series;
      const statuses = isFirst ? item.series.condition.statuses : [];
      const isNeeded = items.length > 1 || series[0] !== chart || statuses.length;
      return isNeeded ? { name: item.name, fill: item.fill, statuses } : [];
    }),
    ...targetEntry(amounts, lang),
    ...(isInProgress ? [{ name: `… ${localize('In progress', lang)}` }] : []),
    ...(meanings.length ? [{ name: '', statuses: meanings }] : []),
  ];
  return {
    drawing: bars.draw(),
    spots: periods.map((period, i) => ({
      key: `${period.from}`,
      box: bars.groupBox(i),
      describe: () => ({ title: periodText(chart, period), entries: entriesAt(i) }),
    })),
    legend,
    table: {
      headings: [localize('Period', lang), ...items.map(({ name }) => name)],
      rows: periods.map((period, i) => [periodText(chart, period), ...entriesAt(i).map(spoken)]),
      note: targetNote(amounts, lang),
    },
    validFor: totalsValidFor(chart, now),
  };
}
