import type uPlot from 'uplot';
import { LIMITS } from '../../data/tags/tag-spec.js';
import { clamp } from '../../kit/geometry.js';
import type { Line } from './axes.js';
import { FONT_SIZE, type PlotContent, type PlotStyle, xOf } from './plot-content.js';
import { axisWidth, headingOf } from './value-axis.js';

const DASH_PATTERNS = {
  setpoint: [1, 3],
  lowWarning: [4, 5],
  highWarning: [4, 5],
  lowAlarm: [9, 4],
  highAlarm: [9, 4],
};

/** The height of a line's point as a fraction of the axis, from 0 to 1. NaN in a gap. */
type FractionAt = (index: number) => number;

/** The number of canvas pixels in a CSS pixel. */
const pixelRatioOf = ({ zoom }: PlotStyle) => zoom * devicePixelRatio;

/** Paints the gaps, the limits and the setpoints. */
export function paintUnderLines(
  { ctx, bbox }: uPlot,
  content: PlotContent,
  style: PlotStyle,
): void {
  const { axes, lines } = content;
  const { colors } = style;
  const pixel = pixelRatioOf(style);
  ctx.save();
  // The shading is darkest where no pen has data.
  ctx.fillStyle = colors.quality;
  ctx.globalAlpha = Math.max(0.05, 0.18 / lines.length);
  for (const { from, to } of lines.flatMap(({ gaps }) => gaps)) {
    const left = xOf(content, from, bbox);
    ctx.fillRect(left, bbox.top, Math.max(1, xOf(content, to, bbox) - left), bbox.height);
  }
  ctx.globalAlpha = 0.8;
  ctx.lineWidth = Math.round(pixel);
  ctx.lineCap = 'butt';
  for (const { min, max, lines: axisLines } of axes) {
    for (const { data, color } of axisLines) {
      for (const name of ['setpoint', ...LIMITS] as const) {
        const fraction = ((data.pen.settings[name] ?? NaN) - min) / (max - min);
        if (!(fraction >= 0 && fraction <= 1)) continue;
        const y = Math.round(bbox.top + (1 - fraction) * bbox.height) + (ctx.lineWidth % 2) / 2;
        ctx.strokeStyle = lines.length > 1 ? color : colors.line;
        ctx.setLineDash(DASH_PATTERNS[name].map((length) => length * pixel));
        ctx.stroke(new Path2D(`M${bbox.left} ${y}h${bbox.width}`));
      }
    }
  }
  ctx.restore();
}

/** Paints the headings of the axes, a mark where a line is out of range, and the dot and number at the end of each line. */
export function paintOverLines(chart: uPlot, content: PlotContent, style: PlotStyle): void {
  const { ctx } = chart;
  const numberPositions: number[] = [];
  ctx.save();
  ctx.font = `600 ${FONT_SIZE * pixelRatioOf(style)}px ${style.font}`;
  ctx.textBaseline = 'middle';
  paintHeadings(chart, content, style);
  for (const { min, max, lines } of content.axes) {
    for (const line of lines) {
      const fractionAt = (index: number) => ((line.values[index] ?? NaN) - min) / (max - min);
      paintOutOfRange(chart, content, style, line, fractionAt);
      paintLineEnd(chart, content, style, line, fractionAt, numberPositions);
    }
  }
  ctx.restore();
}

/** Axes alternate between the left and the right, each further out than the last on its side. */
function paintHeadings({ ctx, bbox, axes }: uPlot, content: PlotContent, style: PlotStyle): void {
  const pixel = pixelRatioOf(style);
  const edges = { left: bbox.left - 5 * pixel, right: bbox.left + bbox.width + 5 * pixel };
  ctx.fillStyle = style.colors.muted;
  for (const i of content.axes.keys()) {
    const side = i % 2 ? 'right' : 'left';
    const width = axisWidth(content, style, i) * pixel;
    ctx.textAlign = side === 'right' ? 'left' : 'right';
    if (axes[i + 1]!.show)
      ctx.fillText(headingOf(content, i), edges[side], bbox.top - 14 * pixel, width - 6 * pixel);
    edges[side] += side === 'right' ? width : -width;
  }
}

function paintOutOfRange(
  { ctx, bbox }: uPlot,
  content: PlotContent,
  style: PlotStyle,
  { times }: Line,
  fractionAt: FractionAt,
): void {
  const pixel = pixelRatioOf(style);
  ctx.fillStyle = style.colors.alarm;
  for (let i = 0; i < times.length; i++) {
    const fraction = fractionAt(i);
    if (!(fraction > 1 || fraction < 0)) continue;
    const x = xOf(content, times[i]!, bbox);
    const y = fraction > 1 ? bbox.top : bbox.top + bbox.height;
    const staysOutOfRange = fraction > 1 ? fractionAt(i + 1) > 1 : fractionAt(i + 1) < 0;
    const length = staysOutOfRange ? xOf(content, times[i + 1]!, bbox) - x : 0;
    ctx.fillRect(x - 2 * pixel, y - 2 * pixel, length + 4 * pixel, 4 * pixel);
  }
}

/** `numberPositions` has the y of each number that has been painted, so that numbers do not overlap. */
function paintLineEnd(
  { ctx, bbox }: uPlot,
  content: PlotContent,
  style: PlotStyle,
  line: Line,
  fractionAt: FractionAt,
  numberPositions: number[],
): void {
  const last = line.values.findLastIndex((value) => value !== null);
  if (last < 0) return;
  const pixel = pixelRatioOf(style);
  const bottom = bbox.top + bbox.height;
  const tipX = xOf(content, line.times[last]!, bbox);
  const tipY = bottom - clamp(fractionAt(last), 0, 1) * bbox.height;
  ctx.fillStyle = line.color;
  ctx.beginPath();
  ctx.arc(tipX, tipY, 2.5 * pixel, 0, 2 * Math.PI);
  ctx.fill();
  if (content.lines.length < 2) return;

  const y = clamp(tipY - 9 * pixel, bbox.top + 7 * pixel, bottom - 7 * pixel);
  const overlaps = numberPositions.filter(
    (other) => Math.abs(other - y) < FONT_SIZE * pixel,
  ).length;
  const x = tipX - (2 + 10 * overlaps) * pixel;
  const number = `${content.lines.indexOf(line) + 1}`;
  numberPositions.push(y);
  ctx.strokeStyle = style.colors.surface;
  ctx.lineWidth = 3 * pixel;
  ctx.textAlign = 'right';
  ctx.setLineDash([]);
  ctx.strokeText(number, x, y);
  ctx.fillText(number, x, y);
}
