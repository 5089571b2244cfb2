import type uPlot from 'uplot';
import { clamp } from '../../kit/geometry.js';
import type { Axis, Line } from './axes.js';

/** The times of the points, and their values as fractions of the axis. A value is null in a gap. */
type Points = [times: number[], fractions: (number | null)[]];

/** Splits a line into two series: the good points, and the uncertain ones. */
export function splitByQuality(
  { times, values, uncertain }: Line,
  { min, max }: Axis,
  offset: number,
): Points[] {
  const goodPoints: Points = [[], []];
  const uncertainPoints: Points = [[], []];
  const add = (isUncertain: boolean, time: number, fraction: number | null) => {
    const points = isUncertain ? uncertainPoints : goodPoints;
    points[0].push(time + offset);
    points[1].push(fraction);
  };
  for (let i = 0; i < times.length; i++) {
    const [time, value, isUncertain] = [times[i]!, values[i] as number | null, uncertain[i]!];
    const fraction = value === null ? null : clamp((value - min) / (max - min), 0, 1);
    if (i && uncertain[i - 1] !== isUncertain) {
      if (values[i - 1] !== null) add(!isUncertain, time, fraction);
      add(!isUncertain, time, null);
    }
    add(isUncertain, time, fraction);
  }
  return [goodPoints, uncertainPoints];
}

/** Calls back for each point in device pixels, and with no arguments at each gap and at the end. */
function forEachPoint(
  { data, bbox, scales }: uPlot,
  index: number,
  visit: (x?: number, y?: number) => void,
): void {
  const [times, fractions] = data[index] as unknown as Points;
  const { min = 0, max = 1 } = scales.x!;
  const pixelsPerTime = bbox.width / (max - min);
  for (let i = 0; i < times.length; i++) {
    const fraction = fractions[i] as number | null;
    if (fraction === null) visit();
    else
      visit(bbox.left + pixelsPerTime * (times[i]! - min), bbox.top + bbox.height * (1 - fraction));
  }
  visit();
}

/** uPlot's own path builder clips gaps out, which would also remove a spike at the edge of a gap. */
export const linePath: uPlot.Series.PathBuilder = (chart, index) => {
  const stroke = new Path2D();
  let isDrawing = false;
  forEachPoint(chart, index, (x, y = 0) => {
    if (x !== undefined && !isDrawing) stroke.moveTo(x - 0.5, y);
    if (x !== undefined) stroke.lineTo(x, y);
    isDrawing = x !== undefined;
  });
  return { stroke };
};

/**
 * Paints a line that has more samples than pixels. Each column gets a bar from its lowest to its highest point.
 * The result looks the same as a line, and is several times faster to draw. Lengths are in device pixels.
 */
export function paintBand(
  chart: uPlot,
  index: number,
  { edge: origin, width: column }: { edge: number; width: number },
  lineWidth: number,
): void {
  const { ctx } = chart;
  let [left, top, bottom, lastX, lastY] = [NaN, 0, 0, 0, 0];
  const extendTo = (y: number) => {
    if (y < top) top = y;
    if (y > bottom) bottom = y;
  };
  const paintBar = () =>
    ctx.fillRect(
      Math.round(left),
      Math.round(top - lineWidth / 2),
      Math.max(1, Math.round(left + column) - Math.round(left)),
      Math.round(bottom - top) + lineWidth,
    );
  forEachPoint(chart, index, (x, y = 0) => {
    if (x === undefined) {
      if (!Number.isNaN(left)) paintBar();
      left = NaN;
      return;
    }
    if (Number.isNaN(left))
      [left, top, bottom] = [origin + column * Math.floor((x - origin) / column), y, y];
    // Each bar reaches to where the line leaves its column, so that the next bar joins it.
    for (; x >= left + column; left += column) {
      const edge = lastY + ((y - lastY) * (left + column - lastX)) / (x - lastX);
      extendTo(edge);
      paintBar();
      top = edge;
      bottom = edge;
    }
    extendTo(y);
    lastX = x;
    lastY = y;
  });
}
