import { nothing, svg } from 'lit';
import { modulo } from '../../core/easing.js';
import { localize } from '../../i18n/message.js';
import type { Point } from '../../nodes/box.js';
import { polar } from '../../nodes/polar.js';
import { sharesOf } from './amounts.js';
import { entryOf } from './bar-view.js';
import type { Chart } from './chart.js';
import { fitText, FONT_SIZE, shape, statusMark, text, textWidth } from './drawing.js';
import { type Size, spoken, type Spot, type View } from './view.js';

/** The radius of the hole, as a share of the outer radius. */
const HOLE = 0.66;

/** A part of a ring, between two angles in degrees. Each edge is two arcs, since one arc cannot close a circle. */
function ringPath(centre: Point, radius: number, from: number, to: number): string {
  const at = (r: number, angle: number) => {
    const { x, y } = polar(r, angle);
    return `${(centre.x + x).toFixed(2)} ${(centre.y + y).toFixed(2)}`;
  };
  const edge = (r: number, end: number, sweep: number) =>
    [(from + to) / 2, end].map((angle) => `A${r} ${r} 0 0 ${sweep} ${at(r, angle)}`).join('');
  const inner = HOLE * radius;
  const join = to - from >= 360 ? 'M' : 'L';
  return `M${at(radius, from)}${edge(radius, to, 1)}${join}${at(inner, to)}${edge(inner, from, 0)}Z`;
}

/** Shares of a total. While a part is missing there are no slices, since the others would look larger than they are. */
export function donutView(chart: Chart, { width, height }: Size): View {
  const { lang } = chart;
  const shares = sharesOf(chart);
  const { parts, total, totalText, statuses, shareText, subtitle, validFor } = shares;
  const centre = { x: width / 2, y: height / 2 };
  const radius = Math.max(1, Math.min(width, height) / 2 - 4);
  let angle = 0;
  const slices = parts.map(({ item, amount }) => {
    const from = angle;
    angle += total ? (360 * amount.value!) / total : 0;
    return { item, amount, from, to: angle };
  });
  const shareEntry = (value: number | null) => ({
    name: localize('Share', lang),
    text: shareText(value),
    statuses,
  });
  const spots = slices.map(({ item, amount, from, to }): Spot => {
    const middle = polar(((1 + HOLE) / 2) * radius, (from + to) / 2);
    const [x, y] = total ? [centre.x + middle.x, centre.y + middle.y] : [centre.x, centre.y];
    return {
      key: item.key,
      box: { left: x - 6, top: y - 6, right: x + 6, bottom: y + 6 },
      distanceTo(point) {
        const bearing = (Math.atan2(point.x - centre.x, centre.y - point.y) * 180) / Math.PI;
        return modulo(bearing - from, 360) < to - from ? 0 : 1;
      },
      describe: () => ({
        title: item.name,
        entries: [entryOf(localize('Value', lang), amount), shareEntry(amount.value)],
      }),
    };
  });
  const className = statuses.length ? 'slice doubtful' : 'slice';
  const ring = total
    ? slices
        .filter(({ from, to }) => to > from)
        .map(({ item, from, to }) =>
          shape(ringPath(centre, radius, from, to), item.fill, className),
        )
    : svg`<path class=${total === null ? 'gap' : 'empty'} d=${ringPath(centre, radius, 0, 360)} />`;
  const room = 1.6 * HOLE * radius;
  const fontSize = Math.min(28, radius / 3, (FONT_SIZE * room) / (1.05 * textWidth(totalText)));
  const [status] = statuses;
  const caption = fitText(status?.words ?? localize('Total', lang), 0.9 * room);
  const totalEntry = { name: localize('Total', lang), text: totalText, statuses };
  const isSmall = radius < 45;
  return {
    drawing: svg`${ring}
      <text class="total ${status ? 'muted' : ''}" x=${centre.x} y=${centre.y + 0.35 * fontSize} font-size=${fontSize} text-anchor="middle">${totalText}</text>
      ${isSmall ? nothing : text(caption, centre.x, centre.y + fontSize / 2 + 10, 'middle', status?.color)}
      ${statusMark(statuses, centre.x, centre.y - fontSize / 2 - 9)}`,
    spots,
    legend: [
      ...(status && (isSmall || caption !== status.words) ? [totalEntry] : []),
      ...parts.map(({ item, amount }) => ({
        name: item.name,
        fill: item.fill,
        text: total ? `${amount.textWithUnit} (${shareText(amount.value)})` : amount.textWithUnit,
        // The states of one tag have one quality, which the centre shows.
        statuses: chart.series.length > 1 ? amount.statuses.slice(0, 1) : [],
      })),
      ...(chart.calendar ? shares.problems : []),
    ],
    table: {
      headings: ['Name', 'Value', 'Share'].map((id) => localize(id, lang)),
      rows: [
        ...parts.map(({ item, amount }) => [
          item.name,
          spoken(entryOf('', amount)),
          spoken(shareEntry(amount.value)),
        ]),
        [totalEntry.name, spoken(totalEntry), ''],
      ],
    },
    subtitle,
    validFor,
  };
}
