import { type Box, box, EMPTY, union } from '../../nodes/box.js';
import { FONT, isToken } from '../../nodes/tokens.js';
import { resolveMix } from '../../render/canvas/color-mix.js';
import type { Context, Drawing, Theme } from '../../render/canvas/drawing.js';
import { conditionColor } from './condition.js';
import type { StaticPaint } from './definition.js';
import { InstrumentText } from './instrument-text.js';
import type { Instrument } from './instrument.js';
import type { SharedLayout } from './shared-layout.js';

/**
 * The drawing of an instrument for one layout, condition and theme. The number and pointer are read at
 * each paint.
 */
export class InstrumentDrawing implements Drawing {
  readonly box: Box;
  readonly covers: Drawing['covers'];
  readonly text: InstrumentText;

  constructor(
    readonly instrument: Instrument,
    readonly shared: SharedLayout,
    readonly theme: Theme,
  ) {
    const { layout, bounds, valueBounds } = shared;
    const { width, height } = instrument.extent;
    this.covers = layout.covers;
    this.box = union(union(bounds, valueBounds), layout.covers ? EMPTY : box(0, 0, width, height));
    this.text = new InstrumentText(instrument, layout.text, theme);
  }

  /** Equal for drawings that have the same picture. The key changes when a painter uses a new custom colour. */
  get pictureKey(): string {
    const { shared, theme } = this;
    const { quality, range, limit, look } = this.instrument.condition;
    const stateColor = look?.color && resolveMix(look.color, theme);
    const state = `${quality} ${range} ${limit} ${look?.name} ${stateColor} ${look?.reversed}`;
    const custom = [...shared.customColors].map((css) => resolveMix(css, theme)).join();
    return `${shared.id} ${state} ${theme.palette.id} ${theme.typeface(FONT, '600').key} ${custom}`;
  }

  /**
   * Paints the whole instrument with no cache, as `Drawing` requires. The renderer uses
   * `InstrumentLayer` instead.
   */
  paint(context: Context): void {
    this.paintStatic(context);
    this.paintValue(context, this.instrument.fraction);
    for (const text of [...this.text.label(), ...this.text.value(), ...this.text.status()])
      text.paint(context);
  }

  paintStatic(context: Context): void {
    const { definition } = this.instrument;
    this.#callPainter(context, 'paintStatic', (paint) => definition.paintStatic?.(context, paint));
  }

  paintValue(context: Context, fraction: number | null): void {
    const { instrument } = this;
    const { definition, reading, seconds } = instrument;
    this.#callPainter(context, 'paintValue', (paint) =>
      definition.paintValue?.(
        context,
        Object.assign(paint, { fraction, reading, seconds, instrument }),
      ),
    );
  }

  #callPainter(context: Context, name: string, call: (paint: StaticPaint<never>) => void): void {
    const { instrument, theme } = this;
    const { frame, layout, origin } = this.shared;
    if (!origin) return;
    const { condition } = instrument;
    const color = (css: string) => this.#color(css);
    context.save();
    context.translate(origin.x, origin.y);
    context.beginPath();
    instrument.guard(name, () => call({ ...frame, layout, condition, color, theme } as never));
    context.restore();
  }

  #color(name: string): string {
    const { colors } = this.theme.palette;
    const { condition } = this.instrument;
    if (name === 'value') return colors[conditionColor(condition, 'value', 'line')];
    if (isToken(name)) return colors[name];
    // The state's colour is already in `pictureKey`. Instruments with other cases do not use that colour.
    if (name !== condition.look?.color) this.shared.customColors.add(name);
    return resolveMix(name, this.theme) ?? 'transparent';
  }
}
