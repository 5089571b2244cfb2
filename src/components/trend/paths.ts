import type uPlot from 'uplot';
import type { Axis, Line } from './axes.js';

/** Times, and at each a share of the axis, or null in a gap. */
type Points = [times: number[], shares: (number | null)[]];

/** A line as two series: what is good, and what is uncertain. */
export function split(
  { times, values, doubts }: Line,
  { min, max }: Axis,
  offset: number,
): Points[] {
  const both: Points[] = [
    [[], []],
    [[], []],
  ];
  const add = (doubted: boolean, time: number, share: number | null) => {
    both[+doubted]![0].push(time + offset);
    both[+doubted]![1].push(share);
  };
  for (let i = 0; i < times.length; i++) {
    const [time, value, doubted] = [times[i]!, values[i] as number | null, doubts[i]!];
    const share = value === null ? null : Math.min(1, Math.max(0, (value - min) / (max - min)));
    if (i && doubts[i - 1] !== doubted) {
      if (values[i - 1] !== null) add(!doubted, time, share);
      add(!doubted, time, null);
    }
    add(doubted, time, share);
  }
  return both;
}

/** Calls back for each point in device pixels, and with none at each gap and at the end. */
function walk(
  { data, bbox, scales }: uPlot,
  index: number,
  visit: (x?: number, y?: number) => void,
): void {
  const [times, shares] = data[index] as unknown as Points;
  const { min = 0, max = 1 } = scales.x!;
  const pixelsPerTime = bbox.width / (max - min);
  for (let i = 0; i < times.length; i++) {
    const share = shares[i] as number | null;
    if (share === null) visit();
    else visit(bbox.left + pixelsPerTime * (times[i]! - min), bbox.top + bbox.height * (1 - share));
  }
  visit();
}

/** uPlot's own cuts gaps out by a clip, which would take a spike at the edge of one with it. */
export const linePath: uPlot.Series.PathBuilder = (chart, index) => {
  const stroke = new Path2D();
  let drawing = false;
  walk(chart, index, (x, y = 0) => {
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
  weight: number,
): void {
  const { ctx } = chart;
  let [left, top, bottom, lastX, lastY] = [NaN, 0, 0, 0, 0];
  const reach = (y: number) => {
    if (y < top) top = y;
    if (y > bottom) bottom = y;
  };
  const flush = () =>
    ctx.fillRect(
      Math.round(left),
      Math.round(top - weight / 2),
      Math.max(1, Math.round(left + column) - Math.round(left)),
      Math.round(bottom - top) + weight,
    );
  walk(chart, index, (x, y = 0) => {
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
      reach(edge);
      flush();
      top = bottom = edge;
    }
    reach(y);
    lastX = x;
    lastY = y;
  });
}
