import type { PropsOf, Schema } from '../../core/property.js';
import { box, grow } from '../../kit/geometry.js';
import type { Frame, StaticPaint } from '../../kit/instrument/definition.js';
import { paintShape } from '../../kit/instrument/paint.js';
import { fontFor, inReadingDirection, type Slot } from '../../kit/instrument/text-layout.js';
import { LOOK_NAMES } from '../../kit/state/looks.js';
import { SIGNS } from '../../kit/state/signs.js';
import {
  type IconLayout,
  stackedIcon,
  stateColor,
  StateInstrument,
} from '../../kit/state/state-instrument.js';

const properties = {
  /** With `ne107`, the lamp has the five states of NAMUR NE 107. */
  variant: { type: 'enum', values: ['plain', 'ne107'], default: 'plain' },
  /** The look for the value true. */
  look: { type: 'enum', values: LOOK_NAMES, default: 'on' },
  /** Path data in a square of 24 units, drawn as lines in place of the lamp's shape. */
  icon: { type: 'string', cosmetic: true },
} as const satisfies Schema;

/** The codes are those of OPC UA's DeviceHealthEnumeration. */
const NE107 = [
  'Good',
  'Failure',
  'Function check',
  'Out of specification',
  'Maintenance required',
].map((name, code) => ({ name, code: `${code}` }));

const DOT = 'M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0h14';

/** A state, as a shape and a word. */
export class Lamp extends StateInstrument.defineStates('lamp', {
  properties,
  size: ({ iconOnly }) => (iconOnly ? [48, 48] : [200, 48, 'rigid']),
  vocabulary: ({ look, variant }) => ({
    words: ['Off', 'On'],
    onLook: look,
    states: variant === 'ne107' ? NE107 : undefined,
  }),
  layout(frame): IconLayout {
    const layOutWithText = frame.width >= 2 * frame.height ? layOutRow : stackedIcon;
    const layout = frame.props.iconOnly ? layOutIconOnly(frame) : layOutWithText(frame);
    const { x, y, scale } = layout.icon;
    return { ...layout, bounds: grow(box(x, y, x, y), 53 * scale) };
  },
  paintStatic: paintLamp,
}) {}

function layOutIconOnly(frame: Frame): IconLayout {
  const { width, height } = frame;
  const size = fontFor(frame, height / 64, 4.5);
  const side = Math.min(width, height - 1.3 * size);
  return {
    text: { status: { left: 0, width, y: height - 0.65 * size, size, align: 'middle' } },
    icon: { x: width / 2, y: (height - 1.3 * size) / 2, scale: side / 102 },
  };
}

function layOutRow(frame: Frame): IconLayout {
  const { width, height, hasLabel, rtl } = frame;
  const font = fontFor(frame, height / 48, 2.8);
  const side = Math.min(0.66 * height, 2.6 * font);
  const left = side + 0.9 * font;
  const room = width - left - 0.1 * font;
  const line = (y: number, size: number, from = 0, to = 1): Slot => ({
    left: left + from * room,
    width: (to - from) * room,
    y: height / 2 + y * font,
    size: size * font,
    align: 'start',
  });
  const text = inReadingDirection(frame, {
    label: line(-0.7, 1),
    value: line(hasLabel ? 0.65 : 0, 1.25),
    status: hasLabel ? line(0.72, 1, 0.43) : line(0.72, 1),
    abnormal: { value: hasLabel ? line(0.65, 1.25, 0, 0.41) : line(-0.65, 1.25) },
  });
  const x = 0.2 * font + side / 2;
  return { text, icon: { x: rtl ? width - x : x, y: height / 2, scale: side / 100 } };
}

function paintLamp(
  context: CanvasRenderingContext2D,
  paint: StaticPaint<PropsOf<typeof properties>, IconLayout>,
): void {
  const { props, layout, color } = paint;
  const { quality, look, limit, level } = paint.condition;
  const limitLook = limit && (level === 'alarm' ? 'fault' : 'warning');
  const name = limitLook ?? look?.name ?? 'unknown';
  const sign = SIGNS[name];
  const isGood = quality === 'good';
  const standardColor = isGood && !look?.color && sign.color;
  const stroke = standardColor
    ? color(standardColor)
    : stateColor(paint, name === 'moving' || !sign.hollow);
  context.translate(layout.icon.x, layout.icon.y);
  context.scale(layout.icon.scale, layout.icon.scale);

  if (look && props.icon) {
    // An icon that is off is thin and faint, like a warning light on a car's dashboard.
    const isOff = name === 'off';
    const dashes = isGood ? undefined : [0.1, isOff ? 2 : 3];
    context.transform(4, 0, 0, 4, -48, -48);
    context.globalAlpha = isOff && isGood ? 0.5 : 1;
    paintShape(context, props.icon, { stroke, width: isOff ? 1 : 2.2, dashes, roundEnds: true });
    return;
  }
  const isFilled = isGood && !sign.hollow;
  const isOutlined = isFilled && sign.ink;
  paintShape(context, sign.plate, {
    fill: isFilled ? stroke : undefined,
    stroke: isOutlined ? color('line') : stroke,
    width: isOutlined ? 3 : 6,
    dashes: isGood ? undefined : [9, 8],
  });
  // A doubtful state is never filled, so a dot shows that the last state was on.
  const glyph = sign.glyph ?? (isFilled || sign.hollow ? '' : DOT);
  const ink = isFilled ? color(sign.ink ?? 'surface') : stroke;
  paintShape(context, glyph, { stroke: ink, width: 9, roundEnds: true });
}
