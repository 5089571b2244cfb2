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
import { acquireBitmap, type Bitmap, copyImage } from '../../render/canvas/bitmaps.js';
import type { Context, Drawing } from '../../render/canvas/drawing.js';
import { type Item, pixelBox, type Place, setMatrix } from '../../render/canvas/item.js';
import { including, type Layer } from '../../render/canvas/layers.js';
import type { InstrumentDrawing } from './instrument-drawing.js';
import { addPicture, findPicture, type Picture, releasePictures } from './shared-pictures.js';

/** A pointer has this many places to a CSS pixel. A smaller move cannot be seen. */
const PLACES_PER_PIXEL = 3;

/** The label, the number or the status: a picture that equal instruments share, or else lines to paint. */
interface Text {
  readonly box: Box;
  readonly picture?: Picture | undefined;
  readonly lines?: readonly Drawing[];
}

const NO_TEXT: Text = { box: EMPTY };

/**
 * An instrument on a canvas: a shared bitmap of its static picture, its pointer, and its text.
 * A new value repaints only the pointer's box and the number's. Boxes are in device pixels.
 */
export class InstrumentLayer implements Layer {
  order = 0;
  box = EMPTY;
  readonly cached = false;
  #drawing: InstrumentDrawing | undefined;
  #place: Place | undefined;
  #matrix = IDENTITY;
  #staticBox = EMPTY;
  #valueBox = EMPTY;
  #background: Bitmap | undefined;
  /** How many custom colours the background's key has. */
  #keyedColors = 0;
  /** How many places the pointer has. Undefined if the layout gives no `travel`. */
  #places: number | undefined;
  // What is on the canvas now.
  #label = NO_TEXT;
  #number = NO_TEXT;
  #status = NO_TEXT;
  #numberText: string | undefined;
  #fraction: number | null = null;
  #revision = 0;

  constructor(readonly item: Item) {
    item.layer = this;
    this.#rebuild();
  }

  refresh(damage: Box[]): void {
    const drawing = this.#drawing;
    if (drawing !== this.#itemDrawing || this.#place !== this.item.place) {
      damage.push(this.box);
      this.#rebuild();
      damage.push(this.box);
      return;
    }
    if (!drawing) return;
    const { text, revision } = drawing.instrument;
    const fraction = this.#roundedFraction(drawing);
    if (this.#places === undefined || fraction !== this.#fraction || revision !== this.#revision)
      damage.push(this.#valueBox);
    this.#fraction = fraction;
    this.#revision = revision;
    if (text === this.#numberText) return;
    damage.push(this.#number.box);
    this.#placeNumber(drawing);
    damage.push(this.#number.box);
  }

  enclose(area: Box): Box {
    const withValue = including(including(area, this.#valueBox), this.#number.box);
    return including(including(withValue, this.#label.box), this.#status.box);
  }

  paint(context: Context, area: Box): void {
    const drawing = this.#drawing;
    if (!drawing) return;
    if (this.#keyedColors !== drawing.shared.customColors.size) this.#acquireBackground(drawing);
    const { image } = this.#background!;
    const hasPointer = intersects(area, this.#valueBox);
    const pointer = hasPointer && this.#pointerPicture(drawing);
    if (pointer) {
      this.#copy(context, pointer.image, this.#valueBox, area);
      if (!contains(this.#valueBox, area))
        for (const rest of around(this.#valueBox, area))
          this.#copy(context, image, this.#staticBox, rest);
    } else {
      this.#copy(context, image, this.#staticBox, area);
      if (hasPointer) this.#paintValue(context, drawing);
    }
    this.#paintText(context, this.#label, area);
    this.#paintText(context, this.#number, area);
    this.#paintText(context, this.#status, area);
  }

  dispose(): void {
    releasePictures(this.#background);
    this.#background = undefined;
  }

  get #itemDrawing(): InstrumentDrawing | undefined {
    return isEmpty(this.item.box) ? undefined : (this.item.drawing as InstrumentDrawing);
  }

  #rebuild(): void {
    const { place, parent } = this.item;
    const drawing = this.#itemDrawing;
    this.#drawing = drawing;
    this.#place = place;
    this.box = EMPTY;
    if (!drawing) return this.dispose();
    // On whole pixels, equal instruments are equal wherever they stand, and their bitmap is sharp.
    const { a, b, c, d, e, f } = place.matrix;
    const isWhole = Number.isInteger(e) && Number.isInteger(f);
    this.#matrix = isWhole ? place.matrix : { a, b, c, d, e: Math.round(e), f: Math.round(f) };
    const { instrument, shared, text } = drawing;
    const { definition, props, condition } = instrument;
    this.#staticBox = definition.paintStatic ? this.#visible(shared.bounds) : EMPTY;
    this.#valueBox = definition.paintValue ? this.#visible(shared.valueBounds) : EMPTY;
    this.box = intersection(union(this.#staticBox, this.#valueBox), place.limit);
    this.#acquireBackground(drawing);

    const { travel } = shared.layout;
    // A node's own scale enlarges it beyond the scene's zoom. Half allows for a pixel ratio of 2.
    const pixelsPerUnit = Math.max(shared.frame.zoom, Math.hypot(a, b) / 2);
    this.#places = travel && Math.ceil(travel * pixelsPerUnit * PLACES_PER_PIXEL);
    this.#fraction = this.#roundedFraction(drawing);
    this.#revision = instrument.revision;

    // Labels differ, so a picture pays only when one is painted again. But a canvas that writes any
    // text gets font caches of some 60 kB, which an instrument with a canvas of its own avoids.
    const isFirstInScene = parent && this.#label === NO_TEXT;
    this.#label = this.#placeText(isFirstInScene ? undefined : `label ${props.label}`, () =>
      text.label(),
    );
    const statuses = condition.statuses.map(({ words }) => words).join();
    this.#status = statuses ? this.#placeText(`status ${statuses}`, () => text.status()) : NO_TEXT;
    this.#placeNumber(drawing);
  }

  #pixelsOf(bounds: Box): Box {
    return pixelBox(transformBox(this.#matrix, bounds));
  }

  /** Cut to the canvas only if much of it is outside, so that an instrument at the edge still equals the others. */
  #visible(bounds: Box): Box {
    const whole = this.#pixelsOf(bounds);
    const inside = intersection(whole, this.#place!.limit);
    return areaOf(whole) <= 2 * areaOf(inside) ? whole : inside;
  }

  #roundedFraction({ instrument: { fraction } }: InstrumentDrawing): number | null {
    const places = this.#places;
    return places && fraction !== null ? Math.round(fraction * places) / places : fraction;
  }

  #acquireBackground(drawing: InstrumentDrawing): void {
    this.#keyedColors = drawing.shared.customColors.size;
    const { left, top, right, bottom } = this.#staticBox;
    const { a, b, c, d, e, f } = this.#matrix;
    const [staticBox, valueBox] = [this.#staticBox, this.#valueBox].map((box) =>
      Object.values(shift(box, -e, -f)).join(),
    );
    const key = `${drawing.pictureKey} ${a} ${b} ${c} ${d} ${staticBox} ${valueBox}`;
    const background = acquireBitmap(key, [right - left, bottom - top], (context) => {
      setMatrix(context, this.#matrix, left, top);
      drawing.paintStatic(context);
    });
    releasePictures(this.#background);
    this.#background = background;
  }

  #placeNumber({ instrument, text }: InstrumentDrawing): void {
    this.#numberText = instrument.text;
    // A word must not be taken for a number, or for a label or a status.
    const isNumber = typeof instrument.reading.value === 'number';
    const key = isNumber ? instrument.text : `word ${instrument.text}`;
    this.#number = this.#placeText(key, () => text.value());
  }

  /** With no key, the text is not shared. */
  #placeText(key: string | undefined, layOut: () => Drawing[]): Text {
    const { e, f } = this.#matrix;
    const background = this.#background!;
    let picture = key === undefined ? undefined : findPicture(background, key);
    const lines = picture ? undefined : layOut();
    const whole =
      lines?.reduce((all, line) => union(all, this.#pixelsOf(line.box)), EMPTY) ??
      shift(picture!.box, e, f);
    if (lines && key !== undefined) {
      picture = addPicture(background, key, shift(whole, -e, -f), (context) => {
        setMatrix(context, this.#matrix, whole.left, whole.top);
        for (const line of lines) line.paint(context);
      });
    }
    const { limit } = this.#place!;
    const box = contains(limit, whole) ? whole : intersection(whole, limit);
    if (!contains(this.box, box)) this.box = union(this.box, box);
    return picture ? { box, picture } : { box, lines };
  }

  /** The static picture and the pointer in one, for the pointer's box. */
  #pointerPicture(drawing: InstrumentDrawing): Picture | undefined {
    const fraction = this.#fraction;
    const box = this.#valueBox;
    const background = this.#background!;
    const isShareable =
      this.#places && this.#place!.alpha === 1 && drawing.instrument.seconds === undefined;
    if (!isShareable || fraction === null) return undefined;
    const key = Math.round(fraction * this.#places!);
    return (
      findPicture(background, key) ??
      addPicture(background, key, box, (context) => {
        context.translate(-box.left, -box.top);
        copyImage(context, background.image, this.#staticBox, box);
        setMatrix(context, this.#matrix, box.left, box.top);
        drawing.paintValue(context, fraction);
      })
    );
  }

  #copy(context: Context, image: ImageBitmap | undefined, place: Box, area: Box): void {
    const paint = () => copyImage(context, image, place, area);
    this.item.paintPart(context, { keepsState: true, paint }, IDENTITY);
  }

  /** Under a clip, since whatever a painter put outside its box would never be erased. */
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

  #paintText(context: Context, { box, picture, lines }: Text, area: Box): void {
    if (!intersects(box, area)) return;
    const matrix = this.#matrix;
    if (picture) this.#copy(context, picture.image, shift(picture.box, matrix.e, matrix.f), box);
    else for (const line of lines!) this.item.paintPart(context, line, matrix);
  }
}

/** The parts of `area` above, below and beside `hole`. Some may be empty. */
const around = (hole: Box, { left, top, right, bottom }: Box): Box[] => [
  boxOf(left, top, right, hole.top),
  boxOf(left, hole.bottom, right, bottom),
  boxOf(left, hole.top, hole.left, hole.bottom),
  boxOf(hole.right, hole.top, right, hole.bottom),
];
