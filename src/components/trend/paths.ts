import type uPlot from 'uplot';
import type { Axis, Line } from './axes.js';

/** Times, and at each a fraction of the axis, or null in a gap. */
type Points = [times: number[], fractions: (number | null)[]];

/** Splits a line into two series: the good points, and the uncertain ones. */
export function splitByQuality(
  { times, values, uncertain }: Line,
  { min, max }: Axis,
  offset: number,
): Points[] {
  const both: Points[] = [
    [[], []],
    [[], []],
  ];
  const add = (isUncertain: boolean, time: number, fraction: number | null) => {
    both[+isUncertain]![0].push(time + offset);
    both[+isUncertain]![1].push(fraction);
  };
  for (let i = 0; i < times.length; i++) {
    const [time, value, isUncertain] = [times[i]!, values[i] as number | null, uncertain[i]!];
    const fraction = value === null ? null : Math.min(1, Math.max(0, (value - min) / (max - min)));
    if (i && uncertain[i - 1] !== isUncertain) {
      if (values[i - 1] !== null) add(!isUncertain, time, fraction);
      add(!isUncertain, time, null);
    }
    add(isUncertain, time, fraction);
  }
  return both;
}

/** Calls back for each point in device pixels, and with none at each gap and at the end. */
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
  let drawing = false;
  forEachPoint(chart, index, (x, y = 0) => {
    if (x !== undefined && !drawing) stroke.moveTo(x - 0.5, y);
    if (x !== undefined) stroke.lineTo(x, y);
    drawing = x !== undefined;
  });
  return { stroke };
};

/**
 * For a line with more samples than pixels: in each column, a bar from its lowest to its highest point.
 * That looks the same, and is several times cheaper to draw. Lengths are in device pixels.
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
  const flush = () =>
    ctx.fillRect(
      Math.round(left),
      Math.round(top - lineWidth / 2),
      Math.max(1, Math.round(left + column) - Math.round(left)),
      Math.round(bottom - top) + lineWidth,
    );
  forEachPoint(chart, index, (x, y = 0) => {
    if (x === undefined) {
      if (!Number.isNaN(left)) flush();
      left = NaN;
      return;
    }
    if (Number.isNaN(left))
      [left, top, bottom] = [origin + column * Math.floor((x - origin) / column), y, y];
    // Each bar reaches to where the line leaves its column, so that the next one joins it.
    for (; x >= left + column; left += column) {
      const edge = lastY + ((y - lastY) * (left + column - lastX)) / (x - lastX);
      extendTo(edge);
      flush();
      top = bottom = edge;
    }
    extendTo(y);
    lastX = x;
    lastY = y;
  });
}
