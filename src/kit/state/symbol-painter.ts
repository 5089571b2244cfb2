import { box } from '../../nodes/box.js';
import { transformBox, transformPoint } from '../../nodes/matrix.js';
import type { Context } from '../../render/canvas/drawing.js';
import type { StaticPaint } from '../instrument/definition.js';
import { paintShape, type ShapeStyle } from '../instrument/paint.js';
import type { LookName } from './looks.js';
import type { EquipmentData } from './marks.js';
import { circlePath, SIGNS } from './signs.js';
import { stateColor } from './state-instrument.js';
import type { SymbolDrawing } from './symbol-drawing.js';
import type { SymbolLayout } from './symbol-layout.js';

type Paint = StaticPaint<object, SymbolLayout, EquipmentData>;

/** Beside the looks: `plain` has no signal, `unknown` has no value, and `measured` has a number but no state. */
type Appearance = LookName | 'plain' | 'unknown' | 'measured';

const DEGREES_PER_SECOND = 240;
/** In CSS pixels. A thinner line would lose its contrast. */
const MIN_LINE_WIDTH = 0.9;
const MAX_PATHS = 1024;
const paths = new Map<string, Path2D>();

/** Path data is parsed once for all symbols. Drawings that stretch make new data, so the cache has a limit. */
function pathOf(data: string): Path2D {
  let path = paths.get(data);
  if (!path) {
    if (paths.size >= MAX_PATHS) paths.clear();
    path = new Path2D(data);
    paths.set(data, path);
  }
  return path;
}

/** Whether a drawing has parts that follow the value, and so cannot be in the static picture. */
export const followsValue = ({ blades, ways, levelBox }: SymbolDrawing): boolean =>
  !!(blades ?? ways ?? levelBox);

/** Paints one symbol in one condition. On is filled, off is hollow, moving is half filled, and any other look has a sign. */
export class SymbolPainter {
  readonly #context: Context;
  readonly #paint: Paint;
  readonly #drawing: SymbolDrawing;
  readonly #appearance: Appearance;
  readonly #isGood: boolean;
  readonly #isFilled: boolean;
  readonly #stroke: string;

  constructor(context: Context, paint: Paint) {
    const { condition, layout, data } = paint;
    const hasValue = condition.quality !== 'bad' && condition.quality !== 'no-data';
    const withoutLook = hasValue ? 'measured' : 'unknown';
    const appearance = data.unmeasured ? 'plain' : (condition.look?.name ?? withoutLook);
    this.#context = context;
    this.#paint = paint;
    this.#drawing = layout.drawing;
    this.#appearance = appearance;
    this.#isGood = condition.quality === 'good';
    // A multi-way valve is open to one of its ways in both states.
    this.#isFilled = appearance === 'on' || (appearance === 'off' && !!layout.drawing.ways);
    const isActive = this.#isFilled || appearance === 'moving' || appearance === 'measured';
    this.#stroke = stateColor(paint, isActive && !layout.drawing.levelBox);
  }

  /** Paints the fittings and the body. */
  paintBody(): void {
    const { fittings, body, onBody = '', offBody = '', ways = [], fittingLetter } = this.#drawing;
    const { color } = this.#paint;
    const appearance = this.#appearance;
    const extra = { on: onBody, off: offBody }[appearance as string];
    const hollow = color(appearance === 'plain' ? 'track' : 'surface');
    this.#inDrawing(() => {
      this.#shape(fittings, {
        fill: color('track'),
        stroke: color('line'),
        width: 3,
        roundEnds: true,
      });
      for (const way of ways) this.#shape(way, { fill: hollow, ...this.#outline });
      for (const part of [body, extra]) {
        this.#shape(part, { fill: hollow });
        this.#shape(part, { ...(this.#isFilled && this.#fill), ...this.#outline });
      }
      if (appearance !== 'moving') return;
      this.#context.clip(pathOf(body + ways.join('')));
      this.#shape('M-9999-50H0V50H-9999Z', { fill: this.#stroke, fillOpacity: 0.45 });
    });
    this.#letter(fittingLetter, color('muted'), 3);
  }

  /** Paints what lies on the body. `fraction` is the position or the level, if the value has one. */
  paintFace(fraction: number | null, { turning = false, withSign = true }): void {
    const { lines, offLines, details, letter } = this.#drawing;
    const appearance = this.#appearance;
    const hasSign = withSign && !/^(on|off|moving|plain|measured)$/.test(appearance);
    const ink = this.#ink;
    if (fraction !== null) this.#paintLevel(fraction);
    this.#inDrawing(() => {
      // Only a known state has a position. In any other state, no blade and no way may suggest one.
      if (appearance === 'on' || appearance === 'off' || appearance === 'plain') {
        const byState = { on: 1, off: 0, plain: 0.5 }[appearance];
        this.#paintBlades(fraction ?? byState);
        if (appearance !== 'plain') this.#paintWays(fraction ?? byState);
      }
      this.#shape(details, { stroke: ink, width: 3, roundEnds: true });
      if (hasSign || turning) return;
      const shown = (appearance === 'off' && offLines) || lines;
      this.#shape(shown, { stroke: ink, width: 4.5, roundEnds: true });
    });
    if (hasSign) this.#paintSign(appearance as LookName | 'unknown');
    else this.#letter(letter, ink, 4.5);
  }

  paintRotor(seconds: number): void {
    const { rotor, pivot: [pivotX, pivotY] = [0, 0], rotorsAt = [[0, 0]] } = this.#drawing;
    const context = this.#context;
    for (const [x, y] of rotorsAt) {
      this.#inDrawing(() => {
        context.translate(x + pivotX, y + pivotY);
        context.rotate((DEGREES_PER_SECOND * seconds * Math.PI) / 180);
        context.translate(-pivotX, -pivotY);
        this.#shape(rotor, { stroke: this.#ink, width: 4.5, roundEnds: true });
      });
    }
  }

  /** The colour of lines on the body. */
  get #ink(): string {
    return this.#isFilled && this.#isGood ? this.#paint.color('surface') : this.#stroke;
  }

  get #fill(): ShapeStyle {
    return { fill: this.#stroke, fillOpacity: this.#isGood ? 1 : 0.45 };
  }

  get #outline(): ShapeStyle {
    const { weight } = this.#paint.layout;
    const dashes = this.#isGood ? undefined : [7 * weight, 6 * weight];
    return { stroke: this.#stroke, width: 4.5, dashes };
  }

  #paintBlades(position: number): void {
    const style = { stroke: this.#ink, width: 5, roundEnds: true };
    for (const [x, y, length, degrees] of this.#drawing.blades ?? []) {
      const angle = (position * degrees * Math.PI) / 180;
      const [dx, dy] = [(Math.sin(angle) * length) / 2, (-Math.cos(angle) * length) / 2];
      paintShape(this.#context, [x - dx, y - dy, x + dx, y + dy], style);
      this.#shape(circlePath(5, x, y), { fill: this.#ink });
    }
  }

  /** Each way is filled from the centre outwards, as far as it is open. */
  #paintWays(position: number): void {
    const context = this.#context;
    this.#drawing.ways?.forEach((way, i) => {
      const opening = i ? position : 1 - position;
      context.save();
      context.beginPath();
      context.rect(-48 * opening, -48 * opening, 96 * opening, 96 * opening);
      context.clip();
      this.#shape(way, this.#fill);
      context.restore();
    });
  }

  /** The level rises from the bottom of the screen, however the symbol is turned. A doubtful level is hatched. */
  #paintLevel(fraction: number): void {
    const { levelBox, body } = this.#drawing;
    if (!levelBox) return;
    const context = this.#context;
    const { layout, color } = this.#paint;
    const { left, top, right, bottom } = transformBox(layout.matrix, box(...levelBox));
    const y = bottom - fraction * (bottom - top);
    const [middle, dash] = [(left + right) / 2, 0.22 * layout.font];
    const outer = context.getTransform();
    this.#inDrawing(() => {
      context.clip(pathOf(body));
      context.setTransform(outer);
      const stroke = color('value');
      paintShape(context, [left, y, right, y], { stroke, width: dash });
      context.globalAlpha *= 0.45;
      const dashes = this.#isGood ? undefined : [dash, dash];
      paintShape(context, [middle, bottom, middle, y], { stroke, width: right - left, dashes });
    });
    this.#inDrawing(() => this.#shape(body, this.#outline));
  }

  #paintSign(look: LookName | 'unknown'): void {
    const context = this.#context;
    const { layout, color } = this.#paint;
    const sign = SIGNS[look];
    const ownColor = this.#isGood && sign.color ? color(sign.color) : this.#stroke;
    const fill = look === 'unknown' ? color('quality') : ownColor;
    const scale = 0.56 * layout.scale * layout.weight;
    context.save();
    context.transform(scale, 0, 0, scale, layout.matrix.e, layout.matrix.f);
    paintShape(context, pathOf(sign.plate), { fill, stroke: color('surface'), width: 8 });
    const ink = color((this.#isGood && sign.ink) || 'surface');
    paintShape(context, pathOf(sign.glyph ?? ''), { stroke: ink, width: 11, roundEnds: true });
    context.restore();
  }

  #letter(letter: SymbolDrawing['letter'], stroke: string, width: number): void {
    if (!letter) return;
    const [path, x, y] = letter;
    const { matrix, scale } = this.#paint.layout;
    const at = transformPoint(matrix, { x, y });
    this.#context.save();
    this.#context.transform(scale, 0, 0, scale, at.x, at.y);
    this.#shape(path, { stroke, width, roundEnds: true });
    this.#context.restore();
  }

  #shape(data: string | undefined, style: ShapeStyle): void {
    if (!data) return;
    const { layout, zoom } = this.#paint;
    const width = Math.max(
      (style.width ?? 0) * layout.weight,
      MIN_LINE_WIDTH / (layout.scale * zoom),
    );
    paintShape(this.#context, pathOf(data), { ...style, width });
  }

  #inDrawing(paint: () => void): void {
    const { a, b, c, d, e, f } = this.#paint.layout.matrix;
    this.#context.save();
    this.#context.transform(a, b, c, d, e, f);
    paint();
    this.#context.restore();
  }
}
