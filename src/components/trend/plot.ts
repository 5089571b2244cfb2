// This import must come before uPlot's.
import { restoreLanguage } from './uplot-language.js';
import uPlot from 'uplot';
import { columnWidth } from '../../data/history/trace.js';
import { TIME_STEPS, timeAxisFormat } from '../../kit/chart/time-axis.js';
import { paintOverLines, paintUnderLines } from './marks.js';
import { linePath, paintBand, splitByQuality } from './paths.js';
import { FONT_SIZE, type PlotContent, type PlotStyle, xOf } from './plot-content.js';
import { axisWidth, ticksOf } from './value-axis.js';

restoreLanguage();

const DAY = 864e5;

/** Draws lines and axes with uPlot, which gets only the visible points. */
export class Plot {
  #chart: uPlot | undefined;
  #key = '';
  #content!: PlotContent;
  #style!: PlotStyle;

  /** @param area An element to lay over the region that holds the lines. */
  constructor(
    readonly container: HTMLElement,
    readonly area: HTMLElement,
  ) {}

  draw(content: PlotContent, style: PlotStyle): void {
    this.#content = content;
    this.#style = style;
    const { axes, window, offset } = content;
    const key = JSON.stringify([
      style,
      axes.map(({ lines, states, unit }) => [lines.map(({ color }) => color), states, unit]),
    ]);
    const data = [
      null,
      ...axes.flatMap((axis) => axis.lines.flatMap((line) => splitByQuality(line, axis, offset))),
    ] as unknown as uPlot.AlignedData;
    if (key !== this.#key) {
      this.dispose();
      this.#key = key;
      this.#chart = new uPlot(this.#options(), data, this.container);
      this.#chart.over.append(this.area);
      this.#chart.root.style.scale = `${1 / style.zoom}`;
    }
    const chart = this.#chart!;
    chart.batch(() => {
      chart.setData(data, false);
      chart.setScale('x', { min: window.from + offset, max: window.to + offset });
      axes.forEach((_, i) => chart.setScale(`y${i}`, { min: 0, max: 1 }));
    });
  }

  dispose(): void {
    this.#chart?.destroy();
    this.#chart = undefined;
    this.#key = '';
  }

  #options(): uPlot.Options {
    const { width, height, zoom, font, colors } = this.#style;
    const { axes } = this.#content;
    const sharedAxisOptions = {
      stroke: colors.muted,
      font: `${Math.round(FONT_SIZE * zoom)}px ${font}`,
      gap: 5 * zoom,
      ticks: { show: false },
    };
    const seriesFor = (i: number, stroke: string, dash?: number[]): uPlot.Series => ({
      facets: [
        { scale: 'x', auto: false },
        { scale: `y${i}`, auto: false },
      ],
      stroke,
      dash,
      paths: (chart, index, ...range) =>
        this.#isDense(chart, index) ? null : linePath(chart, index, ...range),
      width: 1.6 * zoom,
      cap: dash ? 'butt' : 'round',
      pxAlign: 0,
      points: { show: false },
    });
    const dashes = [3, 3].map((length) => length * zoom * devicePixelRatio);
    const hasLabels = height >= 70 && width >= 130;
    return {
      mode: 2,
      ms: 1,
      width: Math.round(width * zoom),
      height: Math.round(height * zoom),
      padding: [hasLabels ? 22 : 4, 14, hasLabels ? 0 : 4, 2].map(
        (side) => side * zoom,
      ) as uPlot.Padding,
      cursor: { show: false },
      legend: { show: false },
      select: { show: false, left: 0, top: 0, width: 0, height: 0 },
      // Each line is given as fractions of its axis, so that one mapping serves lines, limits and labels.
      scales: {
        x: { time: true, auto: false, range: (_, min, max) => [min, max] },
        ...Object.fromEntries(axes.map((_, i) => [`y${i}`, { auto: false, range: [0, 1] }])),
      },
      series: [
        {},
        ...axes.flatMap(({ lines }, i) =>
          lines.flatMap(({ color }) => [seriesFor(i, color), seriesFor(i, color, dashes)]),
        ),
      ],
      axes: [
        {
          ...sharedAxisOptions,
          show: hasLabels,
          size: 22 * zoom,
          incrs: TIME_STEPS,
          space: (_, __, from, to) => (to - from < 8000 || to - from > DAY / 2 ? 100 : 72) * zoom,
          grid: { show: false },
          ticks: { stroke: colors.line, width: zoom, size: 3 * zoom },
          values: (_, times, __, ___, step) => this.#timeLabels(times, step),
        },
        ...axes.map((_, i): uPlot.Axis => ({
          ...sharedAxisOptions,
          scale: `y${i}`,
          // Axes that would take half the width are left out. The cursor still gives each value.
          show: hasLabels && 55 * (i + 1) < 0.5 * width,
          side: i % 2 ? 1 : 3,
          grid: { show: !i, stroke: colors.track, width: zoom },
          splits: () => ticksOf(this.#content, this.#style, i).map(({ fraction }) => fraction),
          filter: (_, fractions) => fractions,
          values: () => ticksOf(this.#content, this.#style, i).map(({ label }) => label),
          size: () => axisWidth(this.#content, this.#style, i) * zoom,
        })),
      ],
      hooks: {
        drawSeries: [(chart, index) => this.#paintDenseLine(chart, index)],
        drawAxes: [(chart) => paintUnderLines(chart, this.#content, this.#style)],
        draw: [(chart) => paintOverLines(chart, this.#content, this.#style)],
      },
    };
  }

  #timeLabels(times: number[], step: number): string[] {
    const { window, offset } = this.#content;
    const wallWindow = { from: window.from + offset, to: window.to + offset };
    const format = timeAxisFormat(wallWindow, step, this.#style.lang);
    // uPlot's round times are up to a millisecond early.
    return times.map((time) => format.format(time + 1));
  }

  /** Whether a series has about as many points as columns. An uncertain series never counts, as it must stay a dotted line. */
  #isDense({ data }: uPlot, index: number): boolean {
    return (
      index % 2 === 1 &&
      (data[index] as unknown as number[][])[0]!.length > 0.75 * this.#content.columns
    );
  }

  #paintDenseLine(chart: uPlot, index: number): void {
    if (!this.#isDense(chart, index)) return;
    const { axes, columns, window } = this.#content;
    // The bars are the columns that the samples were picked from.
    const span = columnWidth(window, columns);
    const { ctx, bbox } = chart;
    ctx.save();
    ctx.fillStyle = axes.flatMap(({ lines }) => lines)[(index - 1) / 2]!.color;
    paintBand(
      chart,
      index,
      {
        edge: xOf(this.#content, span * Math.floor(window.from / span), bbox),
        width: bbox.width / columns,
      },
      Math.round(1.6 * this.#style.zoom * devicePixelRatio),
    );
    ctx.restore();
  }
}
