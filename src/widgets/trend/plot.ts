import uPlot from 'uplot';
import { formatNumber, validLanguage } from '../../core/format-number.js';
import { LIMITS } from '../../data/tag-spec.js';
import { chooseStep, multiples } from '../../nodes/ticks.js';
import { columnWidth, type Window } from '../history/trace.js';
import { widthOf } from '../instrument/lettering.js';
import type { Axis, Line } from './axes.js';
import { linePath, paintBand, split } from './paths.js';

export interface PlotLook {
  /** In CSS pixels. */
  readonly width: number;
  readonly height: number;
  /** By how much a transform enlarges it. It is drawn that much larger, to stay sharp. */
  readonly zoom: number;
  readonly lang: string | undefined;
  readonly font: string;
  readonly colors: Record<'muted' | 'track' | 'line' | 'quality' | 'alarm' | 'surface', string>;
}

export interface Picture {
  readonly axes: readonly Axis[];
  readonly lines: readonly Line[];
  readonly window: Window;
  /** Into how many the lines have been reduced. */
  readonly columns: number;
  /** From the times of the lines to the wall clock. */
  readonly offset: number;
}

const FONT_SIZE = 11;
const DAY = 864e5;
/** Closer together than uPlot's own, so that a narrow plot has several labels. */
const TIME_STEPS = [
  100,
  200,
  500,
  ...[1e3, 6e4].flatMap((unit) => [1, 2, 5, 10, 15, 30].map((count) => count * unit)),
  ...[1, 2, 3, 6, 12, 24, 48, 168, 336].map((hours) => hours * 36e5),
  ...[30, 90, 180].map((days) => days * DAY),
];

/** Draws lines and axes with uPlot, which is given only the points that show. */
export class Plot {
  #chart: uPlot | undefined;
  #key = '';
  #picture!: Picture;
  #look!: PlotLook;

  /** @param area Is laid over the part that holds the lines. */
  constructor(
    readonly holder: HTMLElement,
    readonly area: HTMLElement,
  ) {}

  draw(picture: Picture, look: PlotLook): void {
    [this.#picture, this.#look] = [picture, look];
    const { axes, window, offset } = picture;
    const key = JSON.stringify([
      look,
      axes.map(({ lines, states, unit }) => [lines.map(({ color }) => color), states, unit]),
    ]);
    const data = [
      null,
      ...axes.flatMap((axis) => axis.lines.flatMap((line) => split(line, axis, offset))),
    ] as unknown as uPlot.AlignedData;
    if (key !== this.#key) {
      this.dispose();
      this.#key = key;
      this.#chart = new uPlot(this.#options(), data, this.holder);
      this.#chart.over.append(this.area);
      this.#chart.root.style.scale = `${1 / look.zoom}`;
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
    const { width, height, zoom, font, colors } = this.#look;
    const { axes } = this.#picture;
    const shared = {
      stroke: colors.muted,
      font: `${Math.round(FONT_SIZE * zoom)}px ${font}`,
      gap: 5 * zoom,
      ticks: { show: false },
    };
    const pen = (i: number, stroke: string, dash?: number[]): uPlot.Series => ({
      facets: [
        { scale: 'x', auto: false },
        { scale: `y${i}`, auto: false },
      ],
      ...{ stroke, dash },
      paths: (chart, index, ...range) =>
        this.#isDense(chart, index) ? null : linePath(chart, index, ...range),
      width: 1.6 * zoom,
      cap: dash ? 'butt' : 'round',
      pxAlign: 0,
      points: { show: false },
    });
    const dashes = [3, 3].map((length) => length * zoom * devicePixelRatio);
    const lettered = height >= 70 && width >= 130;
    return {
      mode: 2,
      ms: 1,
      width: Math.round(width * zoom),
      height: Math.round(height * zoom),
      padding: [lettered ? 22 : 4, 14, lettered ? 0 : 4, 2].map(
        (side) => side * zoom,
      ) as uPlot.Padding,
      cursor: { show: false },
      legend: { show: false },
      select: { show: false, left: 0, top: 0, width: 0, height: 0 },
      // Each line is given as shares of its axis, so that one mapping serves lines, limits and labels.
      scales: {
        x: { time: true, auto: false, range: (_, min, max) => [min, max] },
        ...Object.fromEntries(axes.map((_, i) => [`y${i}`, { auto: false, range: [0, 1] }])),
      },
      series: [
        {},
        ...axes.flatMap(({ lines }, i) =>
          lines.flatMap(({ color }) => [pen(i, color), pen(i, color, dashes)]),
        ),
      ],
      axes: [
        {
          ...shared,
          show: lettered,
          size: 22 * zoom,
          incrs: TIME_STEPS,
          space: (_, __, from, to) => (to - from < 8000 || to - from > DAY / 2 ? 100 : 72) * zoom,
          grid: { show: false },
          ticks: { stroke: colors.line, width: zoom, size: 3 * zoom },
          values: (_, times, __, ___, step) => this.#timeLabels(times, step),
        },
        ...axes.map((_, i): uPlot.Axis => ({
          ...shared,
          scale: `y${i}`,
          // The lines come before their axes. The cursor still gives each value.
          show: lettered && 55 * (i + 1) < 0.5 * width,
          side: i % 2 ? 1 : 3,
          grid: { show: !i, stroke: colors.track, width: zoom },
          splits: () => this.#ticks(i).map(({ share }) => share),
          filter: (_, shares) => shares,
          values: () => this.#ticks(i).map(({ label }) => label),
          size: () => this.#axisWidth(i) * zoom,
        })),
      ],
      hooks: {
        drawSeries: [(chart, index) => this.#band(chart, index)],
        drawAxes: [(chart) => this.#underlay(chart)],
        draw: [(chart) => this.#overlay(chart)],
      },
    };
  }

  #ticks(index: number): { share: number; label: string }[] {
    const { min, max, states } = this.#picture.axes[index]!;
    const { lang, height } = this.#look;
    const { step } = chooseStep(min, max);
    const all =
      states?.map((label, value) => ({ value, label })) ??
      multiples(min, max, step).map((value) => ({
        value,
        label: formatNumber(value, step >= 2500 ? 'compact' : 'plain', lang),
      }));
    const stride = Math.ceil((1.7 * FONT_SIZE * all.length) / Math.max(1, height - 30));
    return all
      .filter((_, i) => i % stride === 0)
      .map(({ value, label }) => ({ share: (value - min) / (max - min), label }));
  }

  /** The unit, and with several axes the numbers of the pens that are read against this one. */
  #heading(index: number): string {
    const { axes, lines } = this.#picture;
    const { unit, lines: own } = axes[index]!;
    const alike = axes.filter((axis) => axis.unit === unit).length > 1;
    const numbers = own.map((line) => lines.indexOf(line) + 1).join();
    return alike ? `${unit} (${numbers})`.trim() : unit;
  }

  #axisWidth(index: number): number {
    const texts = [this.#heading(index), ...this.#ticks(index).map(({ label }) => label)];
    return 9 + FONT_SIZE * Math.min(8, Math.max(1.5, ...texts.map(widthOf)));
  }

  #timeLabels(times: number[], step: number): string[] {
    const { window, offset } = this.#picture;
    const today = (time: number) => new Date(time).toDateString() === new Date().toDateString();
    const dated = window.to - window.from > DAY / 2 || !today(window.to + offset);
    const format = timeFormat(this.#look.lang, {
      ...(dated && { month: 'numeric', day: 'numeric' }),
      ...(step < DAY && { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' }),
      ...(step < 6e4 && { second: '2-digit' }),
      ...(step < 1000 && { fractionalSecondDigits: 1 }),
    });
    // uPlot's round times are up to a millisecond early.
    return times.map((time) => format.format(time + 1));
  }

  /** What is uncertain stays a line, to be dotted. */
  #isDense({ data }: uPlot, index: number): boolean {
    return (
      index % 2 === 1 &&
      (data[index] as unknown as number[][])[0]!.length > 0.75 * this.#picture.columns
    );
  }

  #band(chart: uPlot, index: number): void {
    if (!this.#isDense(chart, index)) return;
    const { axes, columns, window } = this.#picture;
    // The bars are the columns that the samples were picked from.
    const span = columnWidth(window, columns);
    const { ctx, bbox } = chart;
    ctx.save();
    ctx.fillStyle = axes.flatMap(({ lines }) => lines)[(index - 1) / 2]!.color;
    paintBand(
      chart,
      index,
      { edge: this.#x(span * Math.floor(window.from / span), bbox), width: bbox.width / columns },
      Math.round(1.6 * this.#look.zoom * devicePixelRatio),
    );
    ctx.restore();
  }

  /** Gaps and limits. */
  #underlay({ ctx, bbox }: uPlot): void {
    const { axes, lines } = this.#picture;
    const { colors, zoom } = this.#look;
    const pixel = zoom * devicePixelRatio;
    ctx.save();
    // It is darkest where no pen has data.
    [ctx.fillStyle, ctx.globalAlpha] = [colors.quality, Math.max(0.05, 0.18 / lines.length)];
    for (const { from, to } of lines.flatMap(({ gaps }) => gaps)) {
      const left = this.#x(from, bbox);
      ctx.fillRect(left, bbox.top, Math.max(1, this.#x(to, bbox) - left), bbox.height);
    }
    [ctx.globalAlpha, ctx.lineWidth, ctx.lineCap] = [0.8, Math.round(pixel), 'butt'];
    for (const { min, max, lines: own } of axes) {
      for (const { face, color } of own) {
        for (const name of ['setpoint', ...LIMITS] as const) {
          const share = ((face.pen.settings[name] ?? NaN) - min) / (max - min);
          if (!(share >= 0 && share <= 1)) continue;
          const y = Math.round(bbox.top + (1 - share) * bbox.height) + (ctx.lineWidth % 2) / 2;
          ctx.strokeStyle = lines.length > 1 ? color : colors.line;
          ctx.setLineDash(
            (name === 'setpoint' ? [1, 3] : name.endsWith('Alarm') ? [9, 4] : [4, 5]).map(
              (length) => length * pixel,
            ),
          );
          ctx.stroke(new Path2D(`M${bbox.left} ${y}h${bbox.width}`));
        }
      }
    }
    ctx.restore();
  }

  /** The headings of the axes, marks where a line is beyond its axis, and each line's tip and number. */
  #overlay(chart: uPlot): void {
    const { ctx, bbox } = chart;
    const { axes, lines } = this.#picture;
    const { colors, zoom, font } = this.#look;
    const pixel = zoom * devicePixelRatio;
    const [top, right, bottom] = [bbox.top, bbox.left + bbox.width, bbox.top + bbox.height];
    const edges = [bbox.left - 5 * pixel, right + 5 * pixel];
    const taken: number[] = [];
    ctx.save();
    Object.assign(ctx, { font: `600 ${FONT_SIZE * pixel}px ${font}`, textBaseline: 'middle' });
    for (const [i, { min, max, lines: own }] of axes.entries()) {
      const width = this.#axisWidth(i) * pixel;
      Object.assign(ctx, { fillStyle: colors.muted, textAlign: i % 2 ? 'left' : 'right' });
      if (chart.axes[i + 1]!.show)
        ctx.fillText(this.#heading(i), edges[i % 2]!, top - 14 * pixel, width - 6 * pixel);
      edges[i % 2]! += i % 2 ? width : -width;
      for (const line of own) {
        const { times, values } = line;
        const shareAt = (at: number) => ((values[at] ?? NaN) - min) / (max - min);
        ctx.fillStyle = colors.alarm;
        for (let at = 0; at < values.length; at++) {
          const share = shareAt(at);
          if (!(share > 1 || share < 0)) continue;
          const x = this.#x(times[at]!, bbox);
          const stays = (shareAt(at + 1) - 0.5) * Math.sign(share) > 0.5;
          const length = stays ? this.#x(times[at + 1]!, bbox) - x : 0;
          ctx.fillRect(
            x - 2 * pixel,
            (share > 1 ? top : bottom) - 2 * pixel,
            length + 4 * pixel,
            4 * pixel,
          );
        }
        const last = values.findLastIndex((value) => value !== null);
        if (last < 0) continue;
        const tip = bottom - Math.min(1, Math.max(0, shareAt(last))) * bbox.height;
        ctx.fillStyle = line.color;
        ctx.beginPath();
        ctx.arc(this.#x(times[last]!, bbox), tip, 2.5 * pixel, 0, 2 * Math.PI);
        ctx.fill();
        if (lines.length < 2) continue;
        const y = Math.min(bottom - 7 * pixel, Math.max(top + 7 * pixel, tip - 9 * pixel));
        const crowd = taken.filter((other) => Math.abs(other - y) < FONT_SIZE * pixel).length;
        const x = this.#x(line.times[last]!, bbox) - (2 + 10 * crowd) * pixel;
        taken.push(y);
        Object.assign(ctx, {
          fillStyle: line.color,
          strokeStyle: colors.surface,
          lineWidth: 3 * pixel,
          textAlign: 'right',
        });
        ctx.setLineDash([]);
        ctx.strokeText(`${lines.indexOf(line) + 1}`, x, y);
        ctx.fillText(`${lines.indexOf(line) + 1}`, x, y);
      }
    }
    ctx.restore();
  }

  #x(time: number, { left, width }: uPlot.BBox): number {
    const { from, to } = this.#picture.window;
    return left + (width * (time - from)) / (to - from);
  }
}

const formats = new Map<string, Intl.DateTimeFormat>();

export function timeFormat(
  lang: string | undefined,
  options: Intl.DateTimeFormatOptions,
): Intl.DateTimeFormat {
  const key = JSON.stringify([lang, options]);
  if (!formats.has(key)) formats.set(key, new Intl.DateTimeFormat(validLanguage(lang), options));
  return formats.get(key)!;
}
