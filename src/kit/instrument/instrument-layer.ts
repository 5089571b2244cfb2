import { labelOf } from '../../i18n/labels.js';
import {
  area as areaOf,
  type Box,
  box as boxOf,
  contains,
  EMPTY,
  intersection,
  intersects,
  isEmpty,
  shift,
  union,
} from '../../nodes/box.js';
import { IDENTITY, transformBox } from '../../nodes/matrix.js';
import { copyImage } from '../../render/canvas/bitmaps.js';
import type { Context, Drawing } from '../../render/canvas/drawing.js';
import { type Item, pixelBox, type DrawState, setMatrix } from '../../render/canvas/item.js';
import { including, type Layer } from '../../render/canvas/layers.js';
import type { InstrumentDrawing } from './instrument-drawing.js';
import type { InstrumentText } from './instrument-text.js';
import { type Picture, SharedPictures } from './shared-pictures.js';

/** The number of pointer positions per CSS pixel. A smaller move is not visible. */
const STEPS_PER_PIXEL = 3;
/**
 * The scale is divided into this many sections. The box that the pointer sweeps is computed once for
 * each section.
 */
const SECTIONS = 32;

/** The label, the number or the status: a picture that equal instruments share, or else lines to paint. */
interface Text {
  /** The visible part of `whole`. */
  readonly box: Box;
  readonly whole: Box;
  readonly picture: Picture | undefined;
  readonly lines: readonly Drawing[];
}

const NO_LINES: readonly Drawing[] = [];
const NO_TEXT: Text = { box: EMPTY, whole: EMPTY, picture: undefined, lines: NO_LINES };

/**
 * An instrument on a canvas: a shared bitmap of its static picture, its pointer, and its text.
 * A new value repaints only what the pointer has swept, and the number. Boxes are in device pixels.
 */
export class InstrumentLayer implements Layer {
  order = 0;
  box = EMPTY;
  readonly cached = false;
  #drawing: InstrumentDrawing | undefined;
  #drawState: DrawState | undefined;
  #matrix = IDENTITY;
  #staticBox = EMPTY;
  #valueBox = EMPTY;
  #pictures: SharedPictures | undefined;
  /** The number of custom colours in the background's cache key. */
  #customColorCount = 0;
  /** How many steps the pointer has. Undefined if the layout gives no `travel`. */
  #steps: number | undefined;
  // What is on the canvas now.
  #label = NO_TEXT;
  #number = NO_TEXT;
  #status = NO_TEXT;
  #numberText: string | undefined;
  #fraction: number | null = null;
  /** The background and the pointer in one picture, which covers `#valueBox`. */
  #pointer: Picture | undefined;
  #revision = 0;

  constructor(readonly item: Item) {
    item.layer = this;
    this.#rebuild();
  }

  refresh(damage: Box[]): void {
    const drawing = this.#drawing;
    const hasNewColors = drawing && this.#customColorCount !== drawing.shared.customColors.size;
    if (hasNewColors || drawing !== this.#itemDrawing || this.#drawState !== this.item.drawState) {
      damage.push(this.box);
      this.#rebuild();
      damage.push(this.box);
      return;
    }
    if (!drawing) return;
    const { text, revision } = drawing.instrument;
    const from = this.#fraction;
    const to = this.#roundedFraction(drawing);
    let changed = EMPTY;
    if (this.#steps === undefined || to !== from || revision !== this.#revision) {
      const hadPicture = !!this.#pointer && revision === this.#revision;
      this.#revision = revision;
      this.#updatePointer(drawing, to);
      changed = hadPicture && this.#pointer ? this.#sweptBox(drawing, from!, to!) : this.#valueBox;
    }
    if (text !== this.#numberText) {
      const former = this.#number.box;
      this.#updateNumber(drawing);
      changed = union(changed, union(former, this.#number.box));
    }
    damage.push(changed);
  }

  enclose(area: Box): Box {
    const withValue = this.#pointer ? area : including(area, this.#valueBox);
    const withNumber = including(withValue, this.#number.box);
    return including(including(withNumber, this.#label.box), this.#status.box);
  }

  paint(context: Context, area: Box): void {
    const drawing = this.#drawing;
    if (!drawing) return;
    const { background } = this.#pictures!;
    const showsValue = intersects(area, this.#valueBox);
    if (showsValue && this.#pointer) {
      this.#copy(context, this.#pointer.image, this.#valueBox, area);
      if (!contains(this.#valueBox, area))
        for (const rest of boxesAround(intersection(this.#valueBox, area), area))
          this.#copy(context, background, this.#staticBox, rest);
    } else {
      this.#copy(context, background, this.#staticBox, area);
      if (showsValue) this.#paintValue(context, drawing);
    }
    this.#paintText(context, this.#label, area);
    this.#paintText(context, this.#number, area);
    this.#paintText(context, this.#status, area);
  }

  dispose(): void {
    this.#pictures?.release();
    this.#pictures = undefined;
  }

  get #itemDrawing(): InstrumentDrawing | undefined {
    return isEmpty(this.item.box) ? undefined : (this.item.drawing as InstrumentDrawing);
  }

  #rebuild(): void {
    const { drawState } = this.item;
    const drawing = this.#itemDrawing;
    this.#drawing = drawing;
    this.#drawState = drawState;
    this.box = EMPTY;
    if (!drawing) return this.dispose();
    // The position is rounded to whole pixels, so that equal instruments share one sharp bitmap wherever
    // they are.
    const { a, b, c, d, e, f } = drawState.matrix;
    const isWhole = Number.isInteger(e) && Number.isInteger(f);
    this.#matrix = isWhole ? drawState.matrix : { a, b, c, d, e: Math.round(e), f: Math.round(f) };
    const { instrument, shared, text } = drawing;
    const { definition, condition } = instrument;
    this.#staticBox = definition.paintStatic ? this.#visible(shared.bounds) : EMPTY;
    this.#valueBox = definition.paintValue ? this.#visible(shared.valueBounds) : EMPTY;
    this.box = intersection(union(this.#staticBox, this.#valueBox), drawState.clipBox);
    this.#acquirePictures(drawing);

    const { travel } = shared.layout;
    // A node's own scale adds to the scene's zoom. The matrix is in device pixels, so it is halved for a
    // pixel ratio of 2.
    const pixelsPerUnit = Math.max(shared.frame.zoom, Math.hypot(a, b) / 2);
    this.#steps = travel && Math.ceil(travel * pixelsPerUnit * STEPS_PER_PIXEL);
    this.#updatePointer(drawing, this.#roundedFraction(drawing));
    this.#revision = instrument.revision;

    // Labels differ, so pictures of them save no time. But a canvas that writes any text gets font
    // caches of some 60 kB, which is too much for the canvas of one instrument.
    const labelKey = drawState.fillsCanvas ? `label ${labelOf(text.instrument)}` : undefined;
    this.#label = this.#prepareText(text, 'label', labelKey);
    const statuses = condition.statuses.map(({ words }) => words).join();
    this.#status = statuses ? this.#prepareText(text, 'status', `status ${statuses}`) : NO_TEXT;
    this.#updateNumber(drawing);
  }

  #pixelsOf(bounds: Box): Box {
    return pixelBox(transformBox(this.#matrix, bounds));
  }

  /**
   * The box is clipped only if most of it is outside the canvas, so an instrument at the edge still
   * shares bitmaps.
   */
  #visible(bounds: Box): Box {
    const whole = this.#pixelsOf(bounds);
    const inside = intersection(whole, this.#drawState!.clipBox);
    return areaOf(whole) <= 2 * areaOf(inside) ? whole : inside;
  }

  #roundedFraction({ instrument: { fraction } }: InstrumentDrawing): number | null {
    const steps = this.#steps;
    return steps && fraction !== null ? Math.round(fraction * steps) / steps : fraction;
  }

  #acquirePictures(drawing: InstrumentDrawing): void {
    this.#customColorCount = drawing.shared.customColors.size;
    const { left, top, right, bottom } = this.#staticBox;
    const { a, b, c, d, e, f } = this.#matrix;
    const keyOf = (box: Box) => `${box.left - e} ${box.top - f} ${box.right - e} ${box.bottom - f}`;
    const boxes = `${keyOf(this.#staticBox)} ${keyOf(this.#valueBox)}`;
    const key = `${drawing.pictureKey} ${a} ${b} ${c} ${d} ${boxes}`;
    const pictures = SharedPictures.acquire(key, [right - left, bottom - top], (context) => {
      setMatrix(context, this.#matrix, left, top);
      drawing.paintStatic(context);
    });
    this.#pictures?.release();
    this.#pictures = pictures;
  }

  #updatePointer(drawing: InstrumentDrawing, fraction: number | null): void {
    this.#fraction = fraction;
    this.#pointer = undefined;
    const isShareable = this.#drawState!.alpha === 1 && drawing.instrument.seconds === undefined;
    if (!isShareable || !this.#steps || fraction === null) return;
    const step = Math.round(fraction * this.#steps);
    this.#pointer = this.#pictures!.find(step) ?? this.#addPointer(drawing, step);
  }

  #addPointer(drawing: InstrumentDrawing, step: number): Picture | undefined {
    const box = this.#valueBox;
    const pictures = this.#pictures!;
    return pictures.add(step, shift(box, -this.#matrix.e, -this.#matrix.f), (context) => {
      context.translate(-box.left, -box.top);
      copyImage(context, pictures.background, this.#staticBox, box);
      setMatrix(context, this.#matrix, box.left, box.top);
      drawing.paintValue(context, this.#fraction);
    });
  }

  /** The pixels that differ between the pointer's pictures for two fractions. */
  #sweptBox({ shared, instrument }: InstrumentDrawing, from: number, to: number): Box {
    const { layout } = shared;
    // A doubtful value is hatched, and the hatching may shift along the whole bar.
    if (!layout.sweptBounds || instrument.condition.quality !== 'good') return this.#valueBox;
    const { e, f } = this.#matrix;
    const { sweptBoxes } = this.#pictures!;
    const last = Math.ceil(Math.max(from, to) * SECTIONS);
    let swept = EMPTY;
    for (let i = Math.floor(Math.min(from, to) * SECTIONS); i < last; i++) {
      sweptBoxes[i] ??= shift(
        this.#pixelsOf(layout.sweptBounds(i / SECTIONS, (i + 1) / SECTIONS)),
        -e,
        -f,
      );
      const section = sweptBoxes[i]!;
      swept = swept === EMPTY ? section : union(swept, section);
    }
    return intersection(shift(swept, e, f), this.#valueBox);
  }

  #updateNumber({ instrument, text }: InstrumentDrawing): void {
    this.#numberText = instrument.text;
    // The prefix keeps a text value from having the same key as a number, a label or a status.
    const isNumber = typeof instrument.reading.value === 'number';
    const key = isNumber ? instrument.text : `word ${instrument.text}`;
    this.#number = this.#prepareText(text, 'value', key);
  }

  /** Without a key, the text is not shared. */
  #prepareText(text: InstrumentText, part: 'label' | 'value' | 'status', key?: string): Text {
    const cached = key === undefined ? undefined : this.#pictures!.find(key);
    const lines = cached ? NO_LINES : text[part]();
    let whole = cached ? shift(cached.box, this.#matrix.e, this.#matrix.f) : EMPTY;
    for (const line of lines) whole = union(whole, this.#pixelsOf(line.box));
    const picture = cached ?? (key === undefined ? undefined : this.#addText(key, whole, lines));
    return { box: this.#include(whole), whole, picture, lines: picture ? NO_LINES : lines };
  }

  #addText(key: string, box: Box, lines: readonly Drawing[]): Picture | undefined {
    return this.#pictures!.add(key, shift(box, -this.#matrix.e, -this.#matrix.f), (context) => {
      setMatrix(context, this.#matrix, box.left, box.top);
      for (const line of lines) line.paint(context);
    });
  }

  /** Grows the layer's box to hold the visible part of another box, and returns that part. */
  #include(box: Box): Box {
    if (contains(this.box, box)) return box;
    const visible = intersection(box, this.#drawState!.clipBox);
    this.box = union(this.box, visible);
    return visible;
  }

  #copy(context: Context, image: ImageBitmap | undefined, imageBox: Box, area: Box): void {
    const { clips, alpha } = this.#drawState!;
    if (clips.length || alpha < 1) return this.#copyWithClips(context, image, imageBox, area);
    context.resetTransform();
    context.globalAlpha = 1;
    copyImage(context, image, imageBox, area);
  }

  #copyWithClips(context: Context, image: ImageBitmap | undefined, imageBox: Box, area: Box): void {
    const paint = () => copyImage(context, image, imageBox, area);
    this.item.paintPart(context, { keepsState: true, paint }, IDENTITY);
  }

  /** Paints with a clip, because anything that a painter draws outside its box would never be erased. */
  #paintValue(context: Context, drawing: InstrumentDrawing): void {
    const { left, top, right, bottom } = this.#valueBox;
    const paint = () => {
      context.beginPath();
      context.rect(left, top, right - left, bottom - top);
      context.clip();
      setMatrix(context, this.#matrix);
      drawing.paintValue(context, this.#fraction);
    };
    this.item.paintPart(context, { paint }, IDENTITY);
  }

  #paintText(context: Context, { box, whole, picture, lines }: Text, area: Box): void {
    if (!intersects(box, area)) return;
    if (picture) this.#copy(context, picture.image, whole, box);
    else for (const line of lines) this.item.paintPart(context, line, this.#matrix);
  }
}

/** The parts of `area` above, below and beside `hole`, which lies inside the area. Some may be empty. */
const boxesAround = (hole: Box, { left, top, right, bottom }: Box): Box[] => [
  boxOf(left, top, right, hole.top),
  boxOf(left, hole.bottom, right, bottom),
  boxOf(left, hole.top, hole.left, hole.bottom),
  boxOf(hole.right, hole.top, right, hole.bottom),
];
