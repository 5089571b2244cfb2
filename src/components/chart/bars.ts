// Lays out and draws the bars of a bar chart or a Pareto chart.
import { nothing, svg, type TemplateResult } from 'lit';
import { axisTicks } from '../../kit/chart/value-axis.js';
import { clamp } from '../../kit/geometry.js';
import type { Settings } from '../../kit/instrument/settings.js';
import type { Box, Point } from '../../nodes/box.js';
import { token } from '../../nodes/tokens.js';
import type { Amount } from './amounts.js';
import {
  boxPath,
  type Fill,
  fitText,
  gap,
  hasMark,
  line,
  LINE_HEIGHT,
  shape,
  statusMark,
  text,
  textWidth,
  thinned,
  widest,
  wrapText,
} from './drawing.js';
import type { Size } from './view.js';

export interface Bar {
  readonly amount: Amount;
  readonly fill: Fill;
  /** The limits and the setpoint of this bar alone. */
  readonly limits?: readonly number[];
}

/** The bars of one category or period. */
export interface Group {
  readonly label: string;
  /** A second line, such as the date. */
  readonly detail?: string | undefined;
  readonly bars: readonly Bar[];
}

export interface BarsOptions {
  readonly groups: readonly Group[];
  readonly range: Pick<Settings, 'min' | 'max' | 'time'>;
  readonly unit: string;
  readonly lang: string | undefined;
  /** Periods stay in a row, and lose some labels where those do not fit. Names turn the bars on their side instead. */
  readonly isTimeAxis?: boolean;
  readonly target?: number | undefined;
  /** The ticks of a second axis, opposite the first. */
  readonly secondTicks?: readonly { value: number; label: string }[];
}

const MAX_BAR_WIDTH = 64;
const MIN_HEIGHT_FOR_DETAIL = 100;
const MARK_SIZE = 16;

/** Positions are given along the row of groups, counted in groups, and by value. */
export class Bars {
  readonly #options: BarsOptions;
  readonly #size: Size;
  readonly #ticks: { value: number; label: string }[];
  readonly #isSideways: boolean;
  readonly #plot: Box;
  /** The lines of each group's label, if all of them fit under their bars. */
  readonly #wrapped: string[][] | undefined;

  constructor(options: BarsOptions, size: Size) {
    this.#options = options;
    this.#size = size;
    const { groups, range, lang, isTimeAxis, secondTicks = [] } = options;
    const { width, height } = size;
    this.#ticks = axisTicks(range, lang);
    const left = 8 + widest(this.#ticks.map(({ label }) => label));
    const right = width - 8 - widest(secondTicks.map(({ label }) => label));
    const room = (right - left) / Math.max(1, groups.length) - 4;
    const wrapped = groups.map(({ label }) => wrapText(label, room));
    this.#wrapped = wrapped.every((lines) => !!lines) && !isTimeAxis ? wrapped : undefined;
    this.#isSideways = !isTimeAxis && !this.#wrapped && (height - 40) / groups.length >= 13;
    if (this.#isSideways) {
      const names = Math.min(0.45 * width, 8 + widest(groups.map(({ label }) => label)));
      const values = widest(groups.flatMap(({ bars }) => bars.map(({ amount }) => amount.text)));
      const margin = Math.max(values + MARK_SIZE + 8, textWidth(options.unit) + 24);
      const top = secondTicks.length ? 20 : 4;
      this.#plot = {
        left: names,
        top,
        right: Math.max(names + 1, width - margin),
        bottom: height - 20,
      };
    } else {
      const hasTwoLines = groups.some(
        ({ detail }, i) => (detail && height >= MIN_HEIGHT_FOR_DETAIL) || this.#wrapped?.[i]![1],
      );
      const top = height < 130 ? 18 : 34;
      const bottom = Math.max(top + 1, height - 6 - LINE_HEIGHT * (hasTwoLines ? 2 : 1));
      this.#plot = { left, top, right: Math.max(left + 1, right), bottom };
    }
  }

  get lacksNames(): boolean {
    return !this.#options.isTimeAxis && !this.#isSideways && !this.#wrapped;
  }

  /** The room of one group, in pixels. */
  get #pitch(): number {
    const { left, top, right, bottom } = this.#plot;
    return (
      (this.#isSideways ? bottom - top : right - left) / Math.max(1, this.#options.groups.length)
    );
  }

  /** A value beyond the axis lies at its end. */
  pointAt(along: number, value: number): Point {
    const { left, top, right, bottom } = this.#plot;
    const { min, max } = this.#options.range;
    const fraction = clamp((value - min) / (max - min), 0, 1) || 0;
    return this.#isSideways
      ? { x: left + fraction * (right - left), y: top + along * this.#pitch }
      : { x: left + along * this.#pitch, y: bottom - fraction * (bottom - top) };
  }

  groupBox(index: number): Box {
    const { min, max } = this.#options.range;
    return this.#box(index, index + 1, min, max);
  }

  /** Where a bar of a group begins and ends along the row. */
  barExtent(index: number, position = 0): [number, number] {
    const count = this.#options.groups[index]!.bars.length;
    const width = Math.min(0.78 / count, MAX_BAR_WIDTH / this.#pitch);
    const from = index + 0.5 + (position - count / 2) * width;
    return [from, from + width * (count > 1 ? 0.9 : 1)];
  }

  /** @param overlay Drawn over the bars, and under their numbers. */
  draw(overlay: unknown = nothing): TemplateResult {
    const { groups, target, range } = this.#options;
    const across = (value: number, className: string) =>
      line([this.pointAt(0, value), this.pointAt(groups.length || 1, value)], className);
    const eachBar = (draw: (bar: Bar, from: number, to: number) => unknown) =>
      groups.flatMap(({ bars }, i) => bars.map((bar, j) => draw(bar, ...this.barExtent(i, j))));
    const hasTarget = target !== undefined && (target - range.min) * (target - range.max) <= 0;
    const texts = groups.flatMap(({ bars }) => bars.map(({ amount }) => amount.text));
    const longestNumber = widest(texts);
    return svg`${this.#visible(this.#ticks).map(({ value }) => across(value, 'grid'))}
      ${eachBar((bar, from, to) => this.#drawBar(bar, from, to))}
      ${across(0, 'axis')}${hasTarget ? across(target, 'limit') : nothing}${overlay}
      ${eachBar((bar, from, to) => this.#drawNumber(bar, from, to, longestNumber))}
      ${this.#drawAxisLabels()}${this.#drawGroupLabels()}`;
  }

  #box(from: number, to: number, low: number, high: number): Box {
    const [a, b] = [this.pointAt(from, low), this.pointAt(to, high)];
    return {
      left: Math.min(a.x, b.x),
      top: Math.min(a.y, b.y),
      right: Math.max(a.x, b.x),
      bottom: Math.max(a.y, b.y),
    };
  }

  #visible<T extends { label: string }>(ticks: readonly T[]): T[] {
    const { left, top, right, bottom } = this.#plot;
    return this.#isSideways
      ? thinned(ticks, right - left, widest(ticks.map(({ label }) => label)) + 10)
      : thinned(ticks, bottom - top, 20);
  }

  #drawBar({ amount, fill, limits = [] }: Bar, from: number, to: number): unknown {
    const { min, max } = this.#options.range;
    const { value, isDoubtful, isInProgress, statuses, missingShare } = amount;
    if (value === null) return gap(this.#box(from, to, min, max));
    const level = statuses.find(({ color }) => color === 'alarm' || color === 'warning')?.color;
    const color = level ? token(level) : fill.color;
    const className = isDoubtful ? 'doubtful' : isInProgress ? 'in-progress' : '';
    const overhang = 4 / this.#pitch;
    const limitLines = limits
      .filter((limit) => (limit - min) * (limit - max) <= 0)
      .map((limit) =>
        line([this.pointAt(from - overhang, limit), this.pointAt(to + overhang, limit)], 'limit'),
      );
    // The shade over a partial bar is as wide as the share of its period that is missing.
    const shaded =
      this.#options.isTimeAxis && missingShare
        ? Math.max(2 / this.#pitch, missingShare * (to - from))
        : 0;
    return [
      shaded ? gap(this.#box(to - shaded, to, Math.max(0, value), max)) : nothing,
      shape(boxPath(this.#box(from, to, 0, value)), { ...fill, color }, className),
      limitLines,
    ];
  }

  /** Numbers are left out unless all of them fit. The mark of a status stays. */
  #drawNumber({ amount }: Bar, from: number, to: number, longest: number): unknown {
    const { value, statuses, isDoubtful } = amount;
    // A negative bar has its number at the zero line, clear of the labels of the groups.
    const [zero, end] = [0, value ?? 0].map((each) => this.pointAt((from + to) / 2, each)) as [
      Point,
      Point,
    ];
    const className = isDoubtful ? 'number muted' : 'number';
    const room = this.#pitch / this.#options.groups[0]!.bars.length;
    const isMarked = hasMark(statuses);
    if (this.#isSideways) {
      const x = Math.max(zero.x, end.x) + 4;
      return [
        statusMark(statuses, x + 7, end.y),
        text(amount.text, x + (isMarked ? MARK_SIZE : 0), end.y, 'start', className),
      ];
    }
    const y = Math.min(zero.y, end.y) - 9;
    const isCrowded = this.#plot.top < 2 * MARK_SIZE && isMarked;
    const fits = longest <= room && !isCrowded;
    return [
      fits ? text(amount.text, end.x, y, 'middle', className) : nothing,
      room >= 8 ? statusMark(statuses, end.x, fits ? y - LINE_HEIGHT : y) : nothing,
    ];
  }

  #drawAxisLabels(): unknown {
    const { left, top, right, bottom } = this.#plot;
    const { unit, secondTicks = [] } = this.#options;
    const labels = (ticks: typeof secondTicks, isSecond: boolean) =>
      this.#visible(ticks).map(({ value, label }) => {
        const { x, y } = this.pointAt(0, value);
        if (this.#isSideways) return text(label, x, isSecond ? top - 11 : bottom + 11, 'middle');
        return isSecond ? text(label, right + 5, y, 'start') : text(label, left - 5, y, 'end');
      });
    const heading = this.#isSideways
      ? text(unit, this.#size.width - 2, bottom + 11, 'end')
      : text(unit, 3, 7, 'start');
    return [labels(this.#ticks, false), labels(secondTicks, true), heading];
  }

  #drawGroupLabels(): unknown {
    const { groups } = this.#options;
    const { left, bottom } = this.#plot;
    const centre = (index: number) => this.pointAt(index + 0.5, 0);
    if (this.#isSideways)
      return groups.map(({ label }, i) =>
        text(fitText(label, left - 8), left - 6, centre(i).y, 'end'),
      );
    const longest = widest(groups.flatMap(({ label, detail = '' }) => [label, detail]));
    const stride = this.#wrapped ? 1 : Math.ceil((Math.min(longest, 90) + 4) / this.#pitch);
    let lastDetail: string | undefined;
    return groups.map(({ label, detail }, i) => {
      // Counted from the end, so that the present period has a label.
      if ((groups.length - 1 - i) % stride) return nothing;
      const showsDetail = detail !== lastDetail && this.#size.height >= MIN_HEIGHT_FOR_DETAIL;
      const lines = this.#wrapped?.[i] ?? [label, (showsDetail && detail) || ''];
      lastDetail = detail;
      return lines.map((words, row) => {
        const fitted = fitText(words, stride * this.#pitch - 2);
        const half = textWidth(fitted) / 2;
        const x = clamp(centre(i).x, half, this.#size.width - half);
        return text(fitted, x, bottom + 12 + row * LINE_HEIGHT, 'middle');
      });
    });
  }
}
