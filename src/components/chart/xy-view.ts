import { nothing, svg } from 'lit';
import { DASHES } from '../../core/property-writer.js';
import { localize } from '../../i18n/message.js';
import { penColor } from '../../kit/chart/pen-colors.js';
import { axisRange, axisTicks } from '../../kit/chart/value-axis.js';
import { clamp } from '../../kit/geometry.js';
import { toDisplayValue } from '../../kit/instrument/settings.js';
import type { Point } from '../../nodes/box.js';
import { token } from '../../nodes/tokens.js';
import { type Chart, LIMIT_LINES, type SeriesNode } from './chart.js';
import {
  colorStyle,
  fitText,
  line,
  LINE_HEIGHT,
  linePath,
  statusMark,
  text,
  textWidth,
  thinned,
  widest,
} from './drawing.js';
import { type Entry, nameOf, type Size, spoken, type Spot, type View } from './view.js';

const CURVE_DASHES = ['none', '8 4', '2 4', '10 4 2 4', '14 6', '4 4'];
/** How many points of a curve the table and the keys give. */
const MAX_LISTED_POINTS = 50;

const valueOf = ({ reading }: SeriesNode): number | null =>
  typeof reading.value === 'number' ? reading.value : null;

const entryOf = (series: SeriesNode, name: string): Entry => ({
  name,
  text: valueOf(series) === null ? DASHES : series.formatWithUnit(valueOf(series)!),
  statuses: series.condition.statuses,
});

/** The first series of an axis gives the axis its name, unit and limits. */
function axisOf(chart: Chart, onAxis: SeriesNode[], curveValues: number[][], fallbackName: string) {
  const model = onAxis[0] ?? chart;
  const { settings } = model;
  const shown = (value: number) => toDisplayValue(settings, value);
  const [min, max] = axisRange(onAxis.length ? onAxis.map((each) => each.settings) : [settings], [
    ...curveValues.map((values) => values.map(shown)),
    onAxis.map(valueOf),
  ]);
  const name = onAxis.length === 1 ? nameOf(model, chart.series.indexOf(model)) : '';
  return {
    name: name || fallbackName,
    heading: [name, settings.unit].filter(Boolean).join(', '),
    ticks: axisTicks({ min, max, time: settings.time }, chart.lang),
    limits: LIMIT_LINES.flatMap((limit) => settings[limit] ?? []),
    shown,
    fraction: (value: number) => (value - min) / (max - min),
    format: (value: number) => model.formatWithUnit(value),
  };
}

/** Fixed curves, and an operating point for each series on the y axis. */
export function xyView(chart: Chart, { width, height }: Size): View {
  const { series: all, lang } = chart;
  const name = (series: SeriesNode) => nameOf(series, all.indexOf(series));
  const curveSeries = all.filter(({ props, fault }) => props.points && !fault);
  const live = all.filter(({ props }) => !props.points);
  const onX = live.filter(({ props }) => props.axis === 'x');
  const onY = live.filter(({ props }) => props.axis !== 'x');
  const coordinates = (parity: number) =>
    curveSeries.map(({ props }) => props.points!.filter((_, i) => i % 2 === parity));
  const [xs, ys] = [coordinates(0), coordinates(1)];
  const [xAxis, yAxis] = [axisOf(chart, onX, xs, 'x'), axisOf(chart, onY, ys, 'y')];

  const left = 8 + widest(yAxis.ticks.map(({ label }) => label));
  const right = Math.max(left + 1, width - 6 - textWidth(xAxis.ticks.at(-1)?.label ?? '') / 2);
  const top = 24;
  const bottom = Math.max(top + 1, height - 6 - 2 * LINE_HEIGHT);
  const xOf = (value: number) => left + xAxis.fraction(value) * (right - left);
  const yOf = (value: number) => bottom - yAxis.fraction(value) * (bottom - top);
  const inPlot = ({ x, y }: Point) => ({ x: clamp(x, left, right), y: clamp(y, top, bottom) });
  const spotAt = (key: string, point: Point, describe: Spot['describe']): Spot => {
    const { x, y } = inPlot(point);
    return { key, describe, box: { left: x - 9, top: y - 9, right: x + 9, bottom: y + 9 } };
  };

  const curves = curveSeries.map((series, index) => {
    const values = xs[index]!.map((x, i) => ({
      x: xAxis.shown(x),
      y: yAxis.shown(ys[index]![i]!),
    }));
    const points = values.map(({ x, y }) => ({ x: xOf(x), y: yOf(y) }));
    const listed = thinned([...values.keys()], MAX_LISTED_POINTS, 1).map((i) => ({
      point: points[i]!,
      entries: [
        { name: xAxis.name, text: xAxis.format(values[i]!.x) },
        { name: yAxis.name, text: yAxis.format(values[i]!.y) },
      ],
    }));
    const color = series.options.color ?? penColor(index);
    const dashes = CURVE_DASHES[index % CURVE_DASHES.length]!;
    return { name: name(series), points, listed, color, dashes };
  });

  // A value on the y axis belongs to the last x before it, so each pump can have its own flow.
  const operating = onY.flatMap((ySeries, index) => {
    const xSeries = onX.findLast((each) => all.indexOf(each) < all.indexOf(ySeries)) ?? onX[0];
    if (!xSeries) return [];
    const [x, y] = [valueOf(xSeries), valueOf(ySeries)];
    const pair = [xSeries, ySeries];
    const statuses = pair.flatMap(({ condition }) => condition.statuses);
    const level = (['alarm', 'warning'] as const).find((each) =>
      statuses.some(({ color }) => color === each),
    );
    return {
      title: onY.length > 1 ? name(ySeries) : localize('Operating point', lang),
      entries: pair.map((each) => entryOf(each, name(each))),
      point: x === null || y === null ? undefined : inPlot({ x: xOf(x), y: yOf(y) }),
      color: level ? token(level) : (ySeries.options.color ?? token('ink')),
      look: pair.every(({ reading }) => reading.quality === 'good') ? '' : 'doubtful',
      statuses,
      key: `point ${index}`,
    };
  });

  const upright = (x: number, className: string) =>
    line(
      [
        { x, y: top },
        { x, y: bottom },
      ],
      className,
    );
  const level = (y: number, className: string) =>
    line(
      [
        { x: left, y },
        { x: right, y },
      ],
      className,
    );
  const xTicks = thinned(
    xAxis.ticks,
    right - left,
    widest(xAxis.ticks.map(({ label }) => label)) + 10,
  );
  const grid = [
    xTicks.map(({ value, label }) => [
      upright(xOf(value), 'grid'),
      text(label, xOf(value), bottom + 12, 'middle'),
    ]),
    thinned(yAxis.ticks, bottom - top, 20).map(({ value, label }) => [
      level(yOf(value), 'grid'),
      text(label, left - 5, yOf(value), 'end'),
    ]),
    text(fitText(yAxis.heading, width - 6), 3, 7, 'start'),
    text(fitText(xAxis.heading, width - 6), width - 3, height - 8, 'end'),
  ];
  const marks = operating.map(({ point, color, look, statuses, title }) => {
    if (!point) return nothing;
    const { x, y } = point;
    const side = x > (left + right) / 2 ? -1 : 1;
    const label =
      onY.length > 1
        ? text(title, x + 10 * side, y + 12, side > 0 ? 'start' : 'end', 'number')
        : nothing;
    return svg`${line([{ x: left, y }, point, { x, y: bottom }], 'guide')}
      <circle class="shape point ${look}" cx=${x} cy=${y} r="6" .style=${colorStyle(color)} />
      ${statusMark(statuses, x + 14 * side, y - 11)}${label}`;
  });
  return {
    drawing: svg`${grid}
      <clipPath id="plot"><rect x=${left} y=${top} width=${right - left} height=${bottom - top} /></clipPath>
      <g clip-path="url(#plot)">
        ${xAxis.limits.map((limit) => upright(xOf(limit), 'limit'))}
        ${yAxis.limits.map((limit) => level(yOf(limit), 'limit'))}
        ${curves.map(({ points, color, dashes }) => svg`<path class="line curve" d=${linePath(points)} stroke-dasharray=${dashes} .style=${colorStyle(color)} />`)}
      </g>${marks}`,
    spots: [
      ...operating.map(({ key, point, title, entries }) =>
        spotAt(key, point ?? { x: left, y: bottom }, () => ({ title, entries })),
      ),
      ...curves.flatMap(({ name: title, listed }, index) =>
        listed.map(({ point, entries }, i) =>
          spotAt(`${index} ${i}`, point, () => ({ title, entries })),
        ),
      ),
    ],
    legend: [
      ...live.map((series) => entryOf(series, name(series))),
      ...curves.map(({ name, color, dashes }) => ({ name, stroke: { color, dashes } })),
      ...all
        .filter(({ props, fault }) => props.points && fault)
        .map((series) => entryOf(series, name(series))),
    ],
    table: {
      headings: [localize('Name', lang), xAxis.name, yAxis.name],
      rows: [
        ...operating.map(({ title, entries }) => [title, ...entries.map(spoken)]),
        ...curves.flatMap(({ name, listed }) =>
          listed.map(({ entries }) => [name, ...entries.map(spoken)]),
        ),
      ],
    },
  };
}
