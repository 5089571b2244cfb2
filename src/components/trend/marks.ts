import type uPlot from 'uplot';
import { LIMITS } from '../../data/tags/tag-spec.js';
import { levelOf } from '../../kit/instrument/condition.js';
import type { Line } from './axes.js';
import { FONT_SIZE, type Picture, type PlotLook, xOf } from './picture.js';
import { axisWidth, headingOf } from './value-axis.js';

const DASHES = { setpoint: [1, 3], warning: [4, 5], alarm: [9, 4] };

/** How far up its axis a point of a line is, from 0 to 1. NaN in a gap. */
type ShareAt = (index: number) => number;

/** A CSS pixel, in those of the canvas. */
const pixelOf = ({ zoom }: PlotLook) => zoom * devicePixelRatio;

/** Gaps and limits. */
export function paintUnderLines({ ctx, bbox }: uPlot, picture: Picture, look: PlotLook): void {
  const { axes, lines } = picture;
  const { colors } = look;
  const pixel = pixelOf(look);
  ctx.save();
  // It is darkest where no pen has data.
  ctx.fillStyle = colors.quality;
  ctx.globalAlpha = Math.max(0.05, 0.18 / lines.length);
  for (const { from, to } of lines.flatMap(({ gaps }) => gaps)) {
    const left = xOf(picture, from, bbox);
    ctx.fillRect(left, bbox.top, Math.max(1, xOf(picture, to, bbox) - left), bbox.height);
  }
  ctx.globalAlpha = 0.8;
  ctx.lineWidth = Math.round(pixel);
  ctx.lineCap = 'butt';
  for (const { min, max, lines: own } of axes) {
    for (const { face, color } of own) {
      for (const name of ['setpoint', ...LIMITS] as const) {
        const share = ((face.pen.settings[name] ?? NaN) - min) / (max - min);
        if (!(share >= 0 && share <= 1)) continue;
        const y = Math.round(bbox.top + (1 - share) * bbox.height) + (ctx.lineWidth % 2) / 2;
        ctx.strokeStyle = lines.length > 1 ? color : colors.line;
        ctx.setLineDash(
          DASHES[name === 'setpoint' ? name : levelOf(name)].map((length) => length * pixel),
        );
        ctx.stroke(new Path2D(`M${bbox.left} ${y}h${bbox.width}`));
      }
    }
  }
  ctx.restore();
}

/** The headings of the axes, marks where a line is beyond its axis, and each line's tip and number. */
export function paintOverLines(chart: uPlot, picture: Picture, look: PlotLook): void {
  const { ctx } = chart;
  const numbered: number[] = [];
  ctx.save();
  ctx.font = `600 ${FONT_SIZE * pixelOf(look)}px ${look.font}`;
  ctx.textBaseline = 'middle';
  paintHeadings(chart, picture, look);
  for (const { min, max, lines } of picture.axes) {
    for (const line of lines) {
      const shareAt = (index: number) => ((line.values[index] ?? NaN) - min) / (max - min);
      paintBeyond(chart, picture, look, line, shareAt);
      paintTip(chart, picture, look, line, shareAt, numbered);
    }
  }
  ctx.restore();
}

/** Axes go outwards, on the left and on the right by turns. */
function paintHeadings({ ctx, bbox, axes }: uPlot, picture: Picture, look: PlotLook): void {
  const pixel = pixelOf(look);
  const edges = { left: bbox.left - 5 * pixel, right: bbox.left + bbox.width + 5 * pixel };
  ctx.fillStyle = look.colors.muted;
  for (const i of picture.axes.keys()) {
    const side = i % 2 ? 'right' : 'left';
    const width = axisWidth(picture, look, i) * pixel;
    ctx.textAlign = side === 'right' ? 'left' : 'right';
    if (axes[i + 1]!.show)
      ctx.fillText(headingOf(picture, i), edges[side], bbox.top - 14 * pixel, width - 6 * pixel);
    edges[side] += side === 'right' ? width : -width;
  }
}

function paintBeyond(
  { ctx, bbox }: uPlot,
  picture: Picture,
  look: PlotLook,
  { times }: Line,
  shareAt: ShareAt,
): void {
  const pixel = pixelOf(look);
  ctx.fillStyle = look.colors.alarm;
  for (let i = 0; i < times.length; i++) {
    const share = shareAt(i);
    if (!(share > 1 || share < 0)) continue;
    const x = xOf(picture, times[i]!, bbox);
    const y = share > 1 ? bbox.top : bbox.top + bbox.height;
    const stays = share > 1 ? shareAt(i + 1) > 1 : shareAt(i + 1) < 0;
    const length = stays ? xOf(picture, times[i + 1]!, bbox) - x : 0;
    ctx.fillRect(x - 2 * pixel, y - 2 * pixel, length + 4 * pixel, 4 * pixel);
  }
}

/** `numbered` has the heights of the numbers so far, which this one keeps clear of. */
function paintTip(
  { ctx, bbox }: uPlot,
  picture: Picture,
  look: PlotLook,
  line: Line,
  shareAt: ShareAt,
  numbered: number[],
): void {
  const last = line.values.findLastIndex((value) => value !== null);
  if (last < 0) return;
  const pixel = pixelOf(look);
  const bottom = bbox.top + bbox.height;
  const tipX = xOf(picture, line.times[last]!, bbox);
  const tipY = bottom - Math.min(1, Math.max(0, shareAt(last))) * bbox.height;
  ctx.fillStyle = line.color;
  ctx.beginPath();
  ctx.arc(tipX, tipY, 2.5 * pixel, 0, 2 * Math.PI);
  ctx.fill();
  if (picture.lines.length < 2) return;

  const y = Math.min(bottom - 7 * pixel, Math.max(bbox.top + 7 * pixel, tipY - 9 * pixel));
  const crowd = numbered.filter((other) => Math.abs(other - y) < FONT_SIZE * pixel).length;
  const x = tipX - (2 + 10 * crowd) * pixel;
  const number = `${picture.lines.indexOf(line) + 1}`;
  numbered.push(y);
  ctx.strokeStyle = look.colors.surface;
  ctx.lineWidth = 3 * pixel;
  ctx.textAlign = 'right';
  ctx.setLineDash([]);
  ctx.strokeText(number, x, y);
  ctx.fillText(number, x, y);
}
