import { SceneNode } from '../core/node.js';
import { logMistake } from '../core/reading.js';
import { checkTimePattern, formatMistake, TimeFormat } from '../i18n/time-format.js';
import { sweep } from './shapes.js';
import { font } from './text.js';
import { MAX_TICKS, scaleTicks, type Tick } from './ticks.js';
import { token } from './tokens.js';

/**
 * Caches the last result, because equal scales are usually drawn one after another, as in a page of
 * dials.
 */
let cached: { key: string; ticks: readonly Tick[] } | undefined;

/** Ticks and labels, on an arc centred on x, y or on a line that starts there. */
export class Scale extends SceneNode.with({
  kind: 'scale',
  properties: {
    /** The value at the start of the scale. */
    min: { type: 'number', default: 0 },
    /** The value at the end of the scale. */
    max: { type: 'number', default: 100 },
    /** Makes the scale logarithmic. */
    log: { type: 'boolean' },
    /** The radius of a radial scale. */
    radius: { type: 'length', min: 0, alias: 'r' },
    ...sweep,
    /** The length of a linear scale. */
    length: { type: 'length', min: 0 },
    /** Which way a linear scale runs. */
    direction: { type: 'enum', values: ['right', 'down', 'left', 'up'], default: 'right' },
    /** Puts ticks outside, above or left of the line. */
    flip: { type: 'boolean' },
    /** The difference in value between labels. By default, a round step is chosen. */
    step: { type: 'number', min: 0 },
    /** The number of minor divisions in each step. */
    minor: { type: 'number', min: 1, max: 20, whole: true },
    /** Which ticks have a label. */
    labels: { type: 'enum', values: ['all', 'ends', 'none'], default: 'all' },
    /** The length of major ticks. Minor ticks are half as long. */
    tickLength: { type: 'length', default: 8, min: 0 },
    /** The number of decimals in the labels. */
    decimals: { type: 'number', min: 0, max: 20, whole: true },
    /** The unit, which is written beyond the last label. `none` leaves out the unit of the tag. */
    unit: { type: 'string', cosmetic: true },
    /** Shows the labels as times, such as `h:mm`. With no `unit`, the values are in seconds. */
    format: { type: 'string', check: checkTimePattern, cosmetic: true },
    /** Colour of the ticks. */
    stroke: { type: 'color', default: token('line') },
    /** Width of the ticks. */
    strokeWidth: { type: 'length', default: 1.5, min: 0 },
    /** Colour of the labels. */
    fill: { type: 'color', default: token('muted') },
    ...font,
    /** Height of the labels' font. */
    fontSize: { ...font.fontSize, default: 12 },
  },
}) {
  #lang: string | undefined;

  /** The ticks, in order of value. */
  get ticks(): readonly Tick[] {
    const key = [this.lang, ...Object.values(this.props)].join();
    if (cached?.key !== key)
      cached = {
        key,
        ticks: Object.freeze(scaleTicks({ ...this.props, time: this.time }, this.lang)),
      };
    return cached.ticks;
  }

  /** @internal Present if the labels are times. */
  get time(): TimeFormat | undefined {
    return TimeFormat.of(this.props.format, this.props.unit);
  }

  override init(): void {
    this.#lang = this.lang;
  }

  /** @internal The size on screen decides whether there is room for minor ticks. */
  override propertyChanged(name: string): void {
    super.propertyChanged(name);
    if (name === 'scale') this.invalidate();
  }

  override rebind(): void {
    if (this.#lang !== this.lang) this.invalidate();
    this.#lang = this.lang;
  }

  override validate(): string | undefined {
    const { min, max, step, minor = 1, radius, length } = this.props;
    if (min === max) return `min and max are both ${min}. Make them differ.`;
    if ((radius === undefined) === (length === undefined)) {
      return 'give the scale either a radius or a length.';
    }
    if (step && (Math.abs(max - min) / step) * minor >= MAX_TICKS) {
      return `step ${step} makes more than ${MAX_TICKS} ticks. Use a larger step.`;
    }
    const { log, format, unit } = this.props;
    return logMistake(log, [min, max]) ?? formatMistake(format, unit) ?? super.validate?.();
  }
}
