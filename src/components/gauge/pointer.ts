import type { Reading } from '../../core/reading.js';
import type { Measurement } from '../../data/tags/tag-spec.js';
import { box, grow } from '../../kit/geometry.js';
import { conditionColor } from '../../kit/instrument/condition.js';
import type { Frame, StaticPaint } from '../../kit/instrument/definition.js';
import { Instrument } from '../../kit/instrument/instrument.js';
import { paintShape, paintTurned } from '../../kit/instrument/paint.js';
import { fractionOn, type Settings } from '../../kit/instrument/settings.js';
import { frameOf } from '../../kit/instrument/shared-layout.js';
import type { Slot } from '../../kit/instrument/text-layout.js';
import type { Gauge } from './gauge.js';
import { type Dial, fitDial } from './layout.js';

/** Polygons that are two units wide. Pointers differ in shape, and not only in colour. */
const SHAPES = [
  [0, -1, 1, 1, -1, 1, 0, -1],
  [0, -1, 0.8, -0.2, 0.8, 1, -0.8, 1, -0.8, -0.2, 0, -1],
  [0, -1, 1, 1, 0, 0.2, -1, 1, 0, -1],
  [0, -1, 0.35, 0.4, 1, 0.4, 1, 1, -1, 1, -1, 0.4, -0.35, 0.4, 0, -1],
];

/** What a pointer takes from its gauge. */
interface DialPlacement {
  readonly dial: Dial;
  readonly index: number;
  readonly startAngle: number;
  readonly endAngle: number;
}

type PointerPaint = StaticPaint<{ color: string }, ReturnType<typeof layOutPointer>, DialPlacement>;

/** A further value on a gauge's scale. */
export class Pointer extends Instrument.define('pointer', {
  properties: {
    /** A CSS colour. */
    color: { type: 'color', default: 'var(--cgi-ink)', cosmetic: true },
  },
  size: [1, 1],
  openRange: true,
  layout: layOutPointer,
  paintStatic(context, paint) {
    context.translate(paint.layout.legend.x, paint.layout.legend.y);
    paintMark(context, paint, 0.36 * paint.data.dial.captionFont);
  },
  paintValue(context, paint) {
    if (paint.fraction === null) return;
    const { dial, startAngle, endAngle } = paint.data;
    context.translate(dial.centre.x, dial.centre.y);
    paintTurned(context, startAngle + (endAngle - startAngle) * paint.fraction, () => {
      context.translate(0, -0.97 * dial.radius);
      paintMark(context, paint, paint.layout.markSize);
    });
  },
}) {
  get #gauge(): Gauge {
    return this.parent as Gauge;
  }

  override placementError(): string | undefined {
    return this.parent?.kind === 'gauge'
      ? undefined
      : 'a pointer belongs directly in a <cgi-gauge>.';
  }

  override layoutData(): DialPlacement {
    const gauge = this.#gauge;
    const { members, props } = gauge;
    const { startAngle, endAngle } = props;
    const dial = fitDial(frameOf(gauge), members.length);
    return { dial, index: members.indexOf(this), startAngle, endAngle };
  }

  /** A pointer's value is shown in the gauge's unit, whatever the pointer's own unit is. */
  protected override completeSettings(measurement: Measurement): Settings {
    const { props, spec, settings } = this.#gauge;
    const gaugeUnit = (settings.displayUnit && spec?.unit) || (props.unit ?? spec?.unit);
    const unit = this.spec?.unit ?? measurement.unit ?? gaugeUnit;
    // A gauge's own `unit` only relabels the unit of its tag, and converts nothing.
    const shownUnit = settings.unit ?? settings.time?.unit;
    const scaleUnit = settings.displayUnit ? shownUnit : (spec?.unit ?? shownUnit);
    const displayUnit = unit === scaleUnit ? undefined : scaleUnit;
    return { ...measurement, unit, displayUnit, min: -Infinity, max: Infinity };
  }

  /** The gauge's range is already in the display unit, so the range is copied after the conversion. */
  protected override settingsChanged(): void {
    const { min, max, log, decimals, unit = this.settings.unit } = this.#gauge.settings;
    const time = this.#gauge.settings.time ?? this.settings.time;
    this.settings = {
      ...this.settings,
      min,
      max,
      log,
      time,
      unit: time ? undefined : unit,
      decimals: this.settings.decimals ?? decimals,
    };
  }

  protected override fractionOf({ value }: Reading): number | null {
    return value === null ? null : fractionOn(this.settings, +value);
  }
}

/** A pointer has a mark on the track, and a line of the legend under the dial. */
function layOutPointer({ data }: Frame<object, DialPlacement>) {
  const { centre, radius, captionFont: font, statusY, width } = data.dial;
  const y = statusY + 1.2 * font * (data.index + 1);
  const rowWidth = Math.min(0.96 * width, 17 * font);
  const left = (width - rowWidth) / 2;
  const room = rowWidth - 1.2 * font;
  const cell = (from: number, to: number, align: Slot['align']): Slot => ({
    left: left + 1.2 * font + from * room,
    width: (to - from) * room,
    y,
    size: font,
    align,
  });
  const x = left + 0.45 * font;
  const markSize = Math.max(0.075 * radius, 0.3 * font);
  return {
    legend: { x, y },
    markSize,
    text: {
      label: cell(0, 0.48, 'start'),
      value: cell(0.5, 1, 'end'),
      status: cell(0.61, 1, 'end'),
      abnormal: { label: cell(0, 0.24, 'start'), value: cell(0.26, 0.6, 'end') },
    },
    bounds: grow(box(x, y, x, y), 0.5 * font),
    valueBounds: grow(box(centre.x, centre.y, centre.x, centre.y), 0.97 * radius + 1.6 * markSize),
    covers: () => false,
  };
}

function paintMark(context: CanvasRenderingContext2D, paint: PointerPaint, size: number): void {
  const { props, condition, data, color } = paint;
  const isGood = condition.quality === 'good';
  const isNormal = isGood && !condition.range && !condition.limit;
  const pointerColor = color(isNormal ? props.color : conditionColor(condition, 'ink', 'line'));
  const [fill, stroke] = isGood
    ? [pointerColor, color('surface')]
    : [color('surface'), pointerColor];
  const corners = SHAPES[data.index % SHAPES.length]!.map((length) => length * size);
  paintShape(context, corners, { fill, stroke, width: 0.25 * size });
}
