import { arcBox, box, clamp, grow, intersects, polar, union } from '../../kit/geometry.js';
import type { Frame } from '../../kit/instrument/definition.js';
import type { Box, Point } from '../../nodes/box.js';
import type { Tick } from '../../nodes/ticks.js';
import type { GaugeProps } from './gauge.js';

/** The radii and sizes of the dial's parts, as multiples of the track's radius. */
export const DIAL = {
  outside: 1.26,
  setpoint: 1.15,
  limits: 1.145,
  trackWidth: 0.15,
  zones: 0.895,
  ticks: 0.9,
  tickLength: 0.075,
  needle: 0.87,
  scaleFont: 0.145,
  numberFont: 0.46,
  unitFont: 0.16,
} as const;

/** In CSS pixels. */
const SMALLEST_FONT = 8;
const SMALLEST_LABELLED_RADIUS = 42;

/** In ems. Wide enough for the digits of any usual font. */
const CHARACTER_WIDTH = 0.64;

/** The length of the longest number in the range. */
const longestNumberLength = ({ rangeText }: Frame) =>
  Math.max(...rangeText.map(({ length }) => length));

/** Where the dial and its captions are in a gauge's box. */
export interface Dial {
  readonly width: number;
  readonly centre: Point;
  readonly radius: number;
  /** The font size of the label and the status. `labelY` and `statusY` are the vertical centres of these lines. */
  readonly captionFont: number;
  readonly labelY: number;
  readonly statusY: number;
  /** The room for the number and its unit, relative to the centre and in multiples of the radius. */
  readonly readout: Box;
}

/** The radius of the mark for over and under range. On a needle gauge the mark is further out, clear of the number. */
export const rangeMarkRadius = (isNeedle: boolean): number => (isNeedle ? DIAL.limits : 1);

/** Makes the dial as large as fits between the label above, and the status and a line for each further pointer below. */
export function fitDial(frame: Frame<GaugeProps>, furtherPointers: number): Dial {
  const { width, height, zoom } = frame;
  const { startAngle, endAngle } = frame.props;
  const isNeedle = frame.props.variant === 'needle';
  const characters = longestNumberLength(frame);
  const side = Math.min(width, height);
  const captionFont = clamp(0.06 * side, 9 / zoom, 0.125 * side);
  const row = 1.2 * captionFont;
  const margin = Math.max(0, Math.min(0.03 * side, 0.09 * (side - 64 / zoom)));
  const above = frame.hasLabel ? row : 0;
  const below = row * (1 + furtherPointers);
  // The marks for over and under range reach a little past the ends.
  const overhang = 12 * Math.sign(endAngle - startAngle);
  const [first, last] = [startAngle - overhang, endAngle + overhang];
  let readout: Box;
  if (!isNeedle) readout = readoutInArc(startAngle, endAngle);
  else if (characters <= 5) readout = readoutUnderNeedle(startAngle, endAngle, 0.48);
  // A long number needs more room than there is between the ends of the scale.
  else readout = readoutUnderNeedle(first, last, Math.min(1.2, 0.14 * characters));
  const extent = [
    arcBox(DIAL.outside, startAngle, endAngle),
    grow(arcBox(rangeMarkRadius(isNeedle), first, last), 0.08),
    grow(arcBox(isNeedle ? 0 : 0.6, startAngle, endAngle), 0.12),
  ].reduce(union, readout);
  const [extentWidth, extentHeight] = [extent.right - extent.left, extent.bottom - extent.top];
  const radius = Math.min(
    (0.98 * width - margin) / extentWidth,
    Math.max(0.2 * height, height - above - below - 2 * margin) / extentHeight,
  );
  const top = (height - above - below - radius * extentHeight) / 2;
  return {
    width,
    centre: {
      x: width / 2 - (radius * (extent.left + extent.right)) / 2,
      y: top + above - radius * extent.top,
    },
    radius,
    captionFont,
    labelY: top + 0.46 * row,
    statusY: top + above + radius * extentHeight + 0.46 * row,
    readout,
  };
}

/** The room for the number: at the centre of a wide arc, and moved towards the middle of a narrow one. */
function readoutInArc(start: number, end: number): Box {
  const narrowness = clamp((240 - Math.abs(end - start)) / 60, 0, 1);
  const { x, y } = polar(0.18 * narrowness, (start + end) / 2);
  const halfWidth = Math.sqrt(0.8 ** 2 - (Math.abs(y) + 0.22) ** 2) - Math.abs(x);
  return box(x - halfWidth, y - 0.24, x + halfWidth, y + 0.4);
}

/** The room for the number: under the hub, as high as it can be without the needle or the scale ever crossing it. */
function readoutUnderNeedle(start: number, end: number, halfWidth: number): Box {
  let lowest = 0.1;
  for (let step = 0; step <= 72; step++) {
    const { x, y } = polar(1, start + ((end - start) * step) / 72);
    lowest = Math.max(
      lowest,
      y * Math.min(DIAL.outside, halfWidth / Math.abs(x)) + 0.06 * Math.abs(x),
    );
  }
  return box(-halfWidth, lowest + 0.04, halfWidth, lowest + 0.62);
}

export interface DialText {
  readonly scaleFont: number;
  readonly labels: 'all' | 'ends' | 'none';
  readonly numberFont: number;
  readonly numberWidth: number;
  readonly numberY: number;
  readonly unitFont: number;
  readonly unitWidth: number;
  readonly unitY: number;
}

/** Shares the room inside the dial between the scale's labels and the number. The number has priority. */
export function fitDialText(
  { radius, readout }: Dial,
  frame: Frame,
  ticks: readonly Tick[],
  hasUnit: boolean,
): DialText {
  const { zoom } = frame;
  const characters = longestNumberLength(frame);
  const minFont = SMALLEST_FONT / zoom;
  const { left, top, right, bottom } = readout;
  const unitFont = clamp(DIAL.unitFont * radius, minFont, 0.3 * radius);
  const room = (bottom - top) * radius;
  const isSmall = radius * zoom < SMALLEST_LABELLED_RADIUS;
  const numberFont = Math.min(
    room,
    (isSmall ? 0.6 : DIAL.numberFont) * radius * Math.min(1, (bottom - top) / 0.64),
  );
  const unitY = bottom * radius - 0.7 * unitFont;
  const numberY = hasUnit
    ? unitY - 0.75 * unitFont - 0.45 * numberFont
    : top * radius + 0.42 * room;
  const row = (y: number, font: number) =>
    box(left * radius, y - 0.5 * font, right * radius, y + 0.5 * font);

  const attempt = (labels: DialText['labels'], fontScale: number): DialText => {
    const scaleFont = Math.max(DIAL.scaleFont * radius * fontScale, minFont);
    const majors = ticks.filter((tick) => tick.label !== undefined);
    const ends = [majors[0], majors.at(-1)];
    const shown: (Tick | undefined)[] = { all: majors, ends, none: [] }[labels];
    const labelBoxes = shown
      .filter((tick) => tick !== undefined)
      .map((tick) => labelBox(tick, scaleFont, radius));
    const numberWidth = freeWidth(row(numberY, numberFont), labelBoxes, scaleFont);
    const unitWidth = freeWidth(row(unitY, unitFont), labelBoxes, scaleFont);
    return { scaleFont, labels, numberFont, numberWidth, numberY, unitFont, unitWidth, unitY };
  };
  const attempts = isSmall
    ? []
    : [attempt('all', 1), attempt('all', 0.8), attempt('ends', 1), attempt('ends', 0.8)];
  const leavesRoom = ({ numberWidth, unitWidth, scaleFont }: DialText) =>
    numberWidth / (characters * CHARACTER_WIDTH) >= 1.5 * scaleFont &&
    (!hasUnit || unitWidth >= 2 * unitFont);
  return attempts.find(leavesRoom) ?? attempt('none', 1);
}

function labelBox({ at, towards, label = '' }: Tick, font: number, radius: number): Box {
  const [halfWidth, halfHeight] = [(label.length * CHARACTER_WIDTH * font) / 2, 0.4 * font];
  const clearance = Math.abs(towards.x) * halfWidth + Math.abs(towards.y) * halfHeight;
  const distance = DIAL.tickLength * radius + 0.35 * font + clearance;
  const [x, y] = [at.x + towards.x * distance, at.y + towards.y * distance];
  return box(x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight);
}

/** The width of the largest centred part of a row that overlaps none of the labels. */
function freeWidth(row: Box, labelBoxes: readonly Box[], font: number): number {
  const middle = (row.left + row.right) / 2;
  const halfWidths = labelBoxes
    .filter((label) => intersects(label, row))
    .map((label) =>
      Math.max(0, label.left - middle - 0.3 * font, middle - label.right - 0.3 * font),
    );
  return 2 * Math.min(row.right - middle, ...halfWidths);
}
