import { svg } from 'lit';
import { localize } from '../../i18n/message.js';
import { percentText, sharesOf } from './amounts.js';
import { entryOf, plainFill, rangeOf } from './bar-view.js';
import { Bars } from './bars.js';
import type { Chart } from './chart.js';
import { line } from './drawing.js';
import { type Size, spoken, type View } from './view.js';

/** Bars from the largest to the smallest, and a line of their cumulative share. */
export function paretoView(chart: Chart, size: Size): View {
  const { lang } = chart;
  const shares = sharesOf(chart);
  const { total, statuses, shareText, unit, subtitle, validFor } = shares;
  // A part with no value could be the largest, so it is not put at the end of the small ones.
  const rank = (value: number | null) => value ?? Number.MAX_VALUE;
  const parts = shares.parts.toSorted((a, b) => rank(b.amount.value) - rank(a.amount.value));
  let sum = 0;
  const sums = parts.map(({ amount }) => {
    sum += amount.value ?? 0;
    return sum;
  });
  const groups = parts.map(({ item, amount }) => ({
    label: item.name,
    bars: [{ amount, fill: plainFill(item) }],
  }));
  const { time } = shares.settings[0]!;
  const range = total
    ? { min: 0, max: total, time }
    : rangeOf({ ...shares, settings: [{ min: -Infinity, max: Infinity, time }] });
  const secondTicks = total
    ? [0, 0.25, 0.5, 0.75, 1].map((share) => ({
        value: share * total,
        label: percentText(share, lang),
      }))
    : [];
  const bars = new Bars({ groups, range, unit, lang, secondTicks }, size);
  const points = total ? sums.map((value, i) => bars.pointAt(bars.barExtent(i)[1], value)) : [];
  const look = statuses.length ? 'cumulative doubtful' : 'cumulative';
  const dots = points.map(({ x, y }) => svg`<circle class="dot ${look}" cx=${x} cy=${y} r="3" />`);
  const entriesAt = (i: number) => [
    entryOf(localize('Value', lang), parts[i]!.amount),
    { name: localize('Share', lang), text: shareText(parts[i]!.amount.value), statuses },
    { name: localize('Cumulative share', lang), text: shareText(sums[i]!), statuses },
  ];
  const totalEntry = { name: localize('Total', lang), text: shares.totalText, statuses };
  return {
    drawing: bars.draw([line(points, look), dots]),
    lacksNames: bars.lacksNames,
    spots: parts.map(({ item }, i) => ({
      key: item.key,
      box: bars.groupBox(i),
      describe: () => ({ title: item.name, entries: entriesAt(i) }),
    })),
    legend: [totalEntry, ...shares.problems],
    table: {
      headings: ['Name', 'Value', 'Share', 'Cumulative share'].map((id) => localize(id, lang)),
      rows: [
        ...parts.map(({ item }, i) => [item.name, ...entriesAt(i).map(spoken)]),
        [totalEntry.name, spoken(totalEntry), '', ''],
      ],
    },
    subtitle,
    validFor,
  };
}
