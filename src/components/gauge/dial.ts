import { arcBox, box, grow, polar, shift, union } from '../../kit/geometry.js';
import { limitBands } from '../../kit/instrument/condition.js';
import type { Frame, StaticPaint, ValuePaint } from '../../kit/instrument/definition.js';
import {
  paintArc,
  paintScale,
  paintShape,
  paintText,
  paintTurned,
} from '../../kit/instrument/paint.js';
import { setpointFraction } from '../../kit/instrument/settings.js';
import { fullLine, type Slot } from '../../kit/instrument/text-layout.js';
import type { Box } from '../../nodes/box.js';
import { scaleTicks } from '../../nodes/ticks.js';
import type { Gauge, GaugeProps } from './gauge.js';
import { DIAL, fitDial, fitDialText, rangeMarkRadius } from './layout.js';

type DialLayout = ReturnType<typeof layOutDial>;

/** The mark of the highest value, a diamond on the track. The coordinates are multiples of the radius. */
const PEAK = [0, -1.07, 0.045, -1, 0, -0.93, -0.045, -1];
const NEEDLE = [0, -DIAL.needle, 0.035, 0, -0.035, 0, 0, -DIAL.needle];

/** The bar is a path of this many arcs. A browser approximates one long arc differently for each end angle. */
const BAR_PIECES = 8;

const angleAt = ({ startAngle, endAngle }: GaugeProps, fraction: number) =>
  startAngle + (endAngle - startAngle) * fraction;

/** The frame's `data` is the number of further pointers, which each need a line under the dial. */
export function layOutDial(frame: Frame<GaugeProps, number>) {
  const { props, settings, zoom } = frame;
  const { startAngle, endAngle } = props;
  const { min, max, log, time, unit } = settings;
  const dial = fitDial(frame, frame.data);
  const { centre, radius, captionFont, readout } = dial;
  const scale = { min, max, log, time, startAngle, endAngle, radius: DIAL.ticks * radius };
  const ticks = scaleTicks(scale, frame.lang);
  const dialText = fitDialText(dial, frame, ticks, !!unit);
  const middle = centre.x + (radius * (readout.left + readout.right)) / 2;
  const textLine = (y: number, size: number, width: number): Slot => ({
    left: middle - width / 2,
    width,
    y: centre.y + y,
    size,
    align: 'middle',
  });
  const pointerWidth = Math.max(0.042 * radius, 2 / zoom);
  const margin = props.peakHold ? 0.05 * radius + pointerWidth / 2 : pointerWidth / 2;
  const sweptBounds = (from: number, to: number): Box => {
    // The edges of a partly painted piece of the bar may differ along all of that piece.
    const first = Math.floor(from * BAR_PIECES) / BAR_PIECES;
    const last = Math.ceil(to * BAR_PIECES) / BAR_PIECES;
    const arc = (share: number) =>
      arcBox(share * radius, angleAt(props, first), angleAt(props, last));
    const hub = grow(box(0, 0, 0, 0), 0.085 * radius);
    const swept = props.variant === 'needle' ? union(arc(1.07), hub) : union(arc(1.09), arc(0.9));
    return shift(grow(swept, margin), centre.x, centre.y);
  };
  const sweep = (Math.abs(endAngle - startAngle) * Math.PI) / 180;
  return {
    ...dial,
    ticks,
    dialText,
    pointerWidth,
    unit: textLine(dialText.unitY, dialText.unitFont, dialText.unitWidth),
    text: {
      label: fullLine(frame, dial.labelY, captionFont),
      value: textLine(dialText.numberY, dialText.numberFont, dialText.numberWidth),
      status: fullLine(frame, dial.statusY, captionFont),
      withoutUnit: true,
    },
    valueBounds: sweptBounds(0, 1),
    sweptBounds,
    // A peak or a sweep differs from one gauge to the next, so their pictures cannot be shared.
    travel: props.peakHold || props.startUpSweep ? undefined : sweep * radius,
  };
}

/** A line width as a fraction of the radius, but at least this many CSS pixels. */
const lineWidth = (
  { layout, zoom }: StaticPaint<GaugeProps, DialLayout>,
  radii: number,
  pixels: number,
) => Math.max(radii * layout.radius, pixels / zoom);

function hatching(paint: StaticPaint<GaugeProps, DialLayout>): number[] {
  const dash = lineWidth(paint, 0.037, 1.5);
  return [dash, dash];
}

export function paintDial(
  context: CanvasRenderingContext2D,
  paint: StaticPaint<GaugeProps, DialLayout>,
): void {
  const { props, settings, condition, zones, layout, color } = paint;
  const { centre, radius, ticks, dialText } = layout;
  const { quality, range } = condition;
  const isNeedle = props.variant === 'needle';
  const inRadii = (...lengths: number[]) => lengths.map((radii) => radii * radius);
  const paintBand = (
    distance: number,
    from: number,
    to: number,
    stroke: string,
    width: number,
    dashes?: number[],
  ) =>
    paintArc(context, distance * radius, angleAt(props, from), angleAt(props, to), {
      stroke,
      width,
      dashes,
    });

  if (settings.unit)
    paintText(context, paint, settings.unit, layout.unit, { minSize: 0.6 * layout.unit.size });
  context.translate(centre.x, centre.y);
  // A needle gauge has no bar to hatch, so its track shows any doubtful quality.
  const hatched = quality === 'bad' || (isNeedle && quality !== 'good' && quality !== 'no-data');
  paintBand(
    1,
    0,
    1,
    color('track'),
    DIAL.trackWidth * radius,
    hatched ? hatching(paint) : undefined,
  );
  for (const limit of limitBands(settings, condition)) {
    const width = limit.level === 'alarm' ? lineWidth(paint, 0.056, 2) : lineWidth(paint, 0.03, 1);
    paintBand(DIAL.limits, limit.from, limit.to, color(limit.color), width);
  }
  for (const zone of zones)
    paintBand(DIAL.zones, zone.from, zone.to, color(zone.color), 0.06 * radius);
  paintScale(context, paint, ticks, {
    tickLength: DIAL.tickLength * radius,
    strokeWidth: lineWidth(paint, 0.016, 1),
    fontSize: dialText.scaleFont,
    labels: dialText.labels,
  });

  const setpoint = setpointFraction(settings);
  if (setpoint !== undefined) {
    const mark = inRadii(0, -DIAL.setpoint, 0.06, -DIAL.outside, -0.06, -DIAL.outside);
    paintTurned(context, angleAt(props, setpoint), () =>
      paintShape(context, mark, { fill: color('ink') }),
    );
  }
  if (!range) return;
  // A chevron just past the end of the scale points towards the real value.
  const atEnd = (range === 'over') !== settings.min > settings.max;
  const direction = Math.sign(props.endAngle - props.startAngle) * (atEnd ? 1 : -1);
  const distance = -rangeMarkRadius(isNeedle);
  const chevron = inRadii(
    0.1 * direction,
    distance - 0.065,
    0.175 * direction,
    distance,
    0.1 * direction,
    distance + 0.065,
  );
  const style = { stroke: color('alarm'), width: lineWidth(paint, 0.032, 1.5), roundEnds: true };
  paintTurned(context, angleAt(props, atEnd ? 1 : 0), () => paintShape(context, chevron, style));
}

export function paintPointer(
  context: CanvasRenderingContext2D,
  paint: ValuePaint<GaugeProps, DialLayout>,
): void {
  const { props, layout, fraction, color } = paint;
  const { centre, radius, pointerWidth } = layout;
  const { sweepFraction, peakFraction } = paint.instrument as Gauge;
  const isDoubtful = paint.condition.quality !== 'good';
  const paintAt = (position: number, corners: number[], style: Parameters<typeof paintShape>[2]) =>
    paintTurned(context, angleAt(props, position), () =>
      paintShape(
        context,
        corners.map((radii) => radii * radius),
        style,
      ),
    );
  context.translate(centre.x, centre.y);

  if (fraction !== null && props.variant === 'needle') {
    const fill = color('value');
    paintAt(sweepFraction ?? fraction, NEEDLE, {
      fill,
      stroke: fill,
      width: pointerWidth / 2,
      roundEnds: true,
    });
    paintArc(context, 0.085 * radius, 0, 360, { fill });
  } else if (fraction !== null) {
    traceBar(context, props, radius, fraction);
    paintShape(context, undefined, {
      stroke: color('value'),
      width: DIAL.trackWidth * radius,
      dashes: isDoubtful ? hatching(paint) : undefined,
    });
    const { x, y } = polar(radius, angleAt(props, sweepFraction ?? fraction));
    const stroke = color(isDoubtful ? 'line' : 'ink');
    paintShape(context, [0.9 * x, 0.9 * y, 1.09 * x, 1.09 * y], {
      stroke,
      width: pointerWidth,
      roundEnds: true,
    });
  }
  if (peakFraction !== undefined) paintAt(peakFraction, PEAK, { fill: color('ink') });
}

function traceBar(
  context: CanvasRenderingContext2D,
  props: GaugeProps,
  radius: number,
  fraction: number,
): void {
  const radians = (at: number) => ((angleAt(props, at) - 90) * Math.PI) / 180;
  const anticlockwise = props.endAngle < props.startAngle;
  context.beginPath();
  for (let from = 0; from < fraction; from += 1 / BAR_PIECES) {
    const to = Math.min(fraction, from + 1 / BAR_PIECES);
    context.arc(0, 0, radius, radians(from), radians(to), anticlockwise);
  }
}
