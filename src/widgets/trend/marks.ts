import type uPlot from 'uplot';
import { LIMITS } from '../../data/tag-spec.js';
import { FONT_SIZE, type Picture, type PlotLook, xOf } from './picture.js';
import { axisWidth, headingOf } from './value-axis.js';

/** Gaps and limits. */
export function paintUnderLines({ ctx, bbox }: uPlot, picture: Picture, look: PlotLook): void {
  const { axes, lines } = picture;
  const { colors, zoom } = look;
  const pixel = zoom * devicePixelRatio;
  ctx.save();
  // It is darkest where no pen has data.
  [ctx.fillStyle, ctx.globalAlpha] = [colors.quality, Math.max(0.05, 0.18 / lines.length)];
  for (const { from, to } of lines.flatMap(({ gaps }) => gaps)) {
    const left = xOf(picture, from, bbox);
    ctx.fillRect(left, bbox.top, Math.max(1, xOf(picture, to, bbox) - left), bbox.height);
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
export function paintOverLines(chart: uPlot, picture: Picture, look: PlotLook): void {
  const { ctx, bbox } = chart;
  const { axes, lines } = picture;
  const { colors, zoom, font } = look;
  const pixel = zoom * devicePixelRatio;
  const [top, right, bottom] = [bbox.top, bbox.left + bbox.width, bbox.top + bbox.height];
  const edges = [bbox.left - 5 * pixel, right + 5 * pixel];
  const taken: number[] = [];
  ctx.save();
  Object.assign(ctx, { font: `600 ${FONT_SIZE * pixel}px ${font}`, textBaseline: 'middle' });
  for (const [i, { min, max, lines: own }] of axes.entries()) {
    const width = axisWidth(picture, look, i) * pixel;
    Object.assign(ctx, { fillStyle: colors.muted, textAlign: i % 2 ? 'left' : 'right' });
    if (chart.axes[i + 1]!.show)
      ctx.fillText(headingOf(picture, i), edges[i % 2]!, top - 14 * pixel, width - 6 * pixel);
    edges[i % 2]! += i % 2 ? width : -width;
    for (const line of own) {
      const { times, values } = line;
      const shareAt = (at: number) => ((values[at] ?? NaN) - min) / (max - min);
      ctx.fillStyle = colors.alarm;
      for (let at = 0; at < values.length; at++) {
        const share = shareAt(at);
        if (!(share > 1 || share < 0)) continue;
        const x = xOf(picture, times[at]!, bbox);
        const stays = (shareAt(at + 1) - 0.5) * Math.sign(share) > 0.5;
        const length = stays ? xOf(picture, times[at + 1]!, bbox) - x : 0;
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
      ctx.arc(xOf(picture, times[last]!, bbox), tip, 2.5 * pixel, 0, 2 * Math.PI);
      ctx.fill();
      if (lines.length < 2) continue;
      const y = Math.min(bottom - 7 * pixel, Math.max(top + 7 * pixel, tip - 9 * pixel));
      const crowd = taken.filter((other) => Math.abs(other - y) < FONT_SIZE * pixel).length;
      const x = xOf(picture, line.times[last]!, bbox) - (2 + 10 * crowd) * pixel;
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
