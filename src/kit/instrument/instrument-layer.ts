import {
  type Box,
  contains,
  EMPTY,
  intersection,
  intersects,
  isEmpty,
  union,
} from '../../nodes/box.js';
import { IDENTITY, transformBox } from '../../nodes/matrix.js';
import { acquireBitmap, type Bitmap, copyBitmap } from '../../render/canvas/bitmaps.js';
import type { Context, Drawing } from '../../render/canvas/drawing.js';
import { type Item, pixelBox, type Place, setMatrix } from '../../render/canvas/item.js';
import { including, type Layer } from '../../render/canvas/layers.js';
import type { InstrumentDrawing } from './instrument-drawing.js';
import { pointerPicture, releasePictures } from './pointer-pictures.js';

/** A pointer has this many places to a CSS pixel. A smaller move cannot be seen. */
const PLACES_PER_PIXEL = 3;

interface PlacedText {
  readonly drawing: Drawing;
  /** In device pixels, as are all boxes here. */
  readonly box: Box;
}

/**
 * An instrument on a canvas: a shared bitmap of its static picture, its pointer, and its text.
 * A new value repaints only the pointer's box and the number's.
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
  /** How many places the pointer has. Undefined if the layout gives no `travel`. */
  #places: number | undefined;
  #fixedTexts: PlacedText[] = [];
  #valueTexts: PlacedText[] = [];
  #bitmap: Bitmap | undefined;
  /** How many custom colours the bitmap's key has, or -1 if the bitmap is out of date. */
  #keyedColors = -1;
  // What is on the canvas now.
  #text: string | undefined;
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
    if (text === this.#text) return;
    for (const { box } of this.#valueTexts) damage.push(box);
    this.#placeValueTexts(drawing);
    for (const { box } of this.#valueTexts) damage.push(box);
  }

  enclose(area: Box): Box {
    let grown = including(area, this.#valueBox);
    for (const { box } of this.#valueTexts) grown = including(grown, box);
    for (const { box } of this.#fixedTexts) grown = including(grown, box);
    return grown;
  }

  paint(context: Context, area: Box): void {
    const drawing = this.#drawing;
    if (!drawing) return;
    const background = intersects(area, this.#staticBox) ? this.#background(drawing) : undefined;
    const picture = background && this.#sharedPicture(drawing, background, area);
    if (picture) this.#copy(context, picture, this.#valueBox, area);
    else {
      if (background) this.#copy(context, background.canvas, this.#staticBox, area);
      if (intersects(area, this.#valueBox)) this.#paintValue(context, drawing);
    }
    this.#paintTexts(context, this.#valueTexts, area);
    this.#paintTexts(context, this.#fixedTexts, area);
  }

  dispose(): void {
    releasePictures(this.#bitmap);
    this.#bitmap = undefined;
  }

  get #itemDrawing(): InstrumentDrawing | undefined {
    return isEmpty(this.item.box) ? undefined : (this.item.drawing as InstrumentDrawing);
  }

  #rebuild(): void {
    const { place } = this.item;
    const drawing = this.#itemDrawing;
    this.#drawing = drawing;
    this.#place = place;
    this.#keyedColors = -1;
    this.box = EMPTY;
    if (!drawing) return this.dispose();
    // On whole pixels, equal instruments are equal wherever they stand, and their bitmap is sharp.
    const { a, b, c, d, e, f } = place.matrix;
    this.#matrix = { a, b, c, d, e: Math.round(e), f: Math.round(f) };
    const { instrument, shared } = drawing;
    const { definition } = instrument;
    this.#staticBox = definition.paintStatic ? this.#pixelsOf(shared.bounds) : EMPTY;
    this.#valueBox = definition.paintValue ? this.#pixelsOf(shared.valueBounds) : EMPTY;
    const { travel } = shared.layout;
    // A node's own scale enlarges it beyond the scene's zoom. Half allows for a pixel ratio of 2.
    const pixelsPerUnit = Math.max(shared.frame.zoom, Math.hypot(a, b) / 2);
    this.#places = travel && Math.ceil(travel * pixelsPerUnit * PLACES_PER_PIXEL);
    this.#fraction = this.#roundedFraction(drawing);
    this.#revision = instrument.revision;
    this.box = union(this.#staticBox, this.#valueBox);
    this.#fixedTexts = [...drawing.text.label(), ...drawing.text.status()].map((text) =>
      this.#placed(text),
    );
    this.#placeValueTexts(drawing);
  }

  #pixelsOf(bounds: Box): Box {
    return intersection(pixelBox(transformBox(this.#matrix, bounds)), this.#place!.limit);
  }

  #placed(drawing: Drawing): PlacedText {
    const box = this.#pixelsOf(drawing.box);
    if (!contains(this.box, box)) this.box = union(this.box, box);
    return { drawing, box };
  }

  #placeValueTexts(drawing: InstrumentDrawing): void {
    this.#text = drawing.instrument.text;
    this.#valueTexts = drawing.text.value().map((text) => this.#placed(text));
  }

  #roundedFraction({ instrument: { fraction } }: InstrumentDrawing): number | null {
    const places = this.#places;
    return places && fraction !== null ? Math.round(fraction * places) / places : fraction;
  }

  #background(drawing: InstrumentDrawing): Bitmap {
    const colors = drawing.shared.customColors.size;
    if (this.#keyedColors === colors) return this.#bitmap!;
    this.#keyedColors = colors;
    const { left, top, right, bottom } = this.#staticBox;
    const { a, b, c, d, e, f } = this.#matrix;
    const size = [right - left, bottom - top] as const;
    const key = `${drawing.pictureKey} ${[a, b, c, d, e - left, f - top, ...size].join()}`;
    const bitmap = acquireBitmap(key, size, (context) => {
      setMatrix(context, this.#matrix, left, top);
      drawing.paintStatic(context);
    });
    releasePictures(this.#bitmap);
    this.#bitmap = bitmap;
    return bitmap;
  }

  /** The static picture and the pointer in one, where that is all that the area needs. */
  #sharedPicture(drawing: InstrumentDrawing, background: Bitmap, area: Box) {
    const [fraction, box] = [this.#fraction, this.#valueBox];
    const usable =
      this.#places && this.#place!.alpha === 1 && drawing.instrument.seconds === undefined;
    if (!usable || fraction === null || !contains(box, area)) return undefined;
    return pointerPicture(background, fraction, box, (context) => {
      context.drawImage(
        background.canvas,
        this.#staticBox.left - box.left,
        this.#staticBox.top - box.top,
      );
      setMatrix(context, this.#matrix, box.left, box.top);
      drawing.paintValue(context, fraction);
    });
  }

  #copy(context: Context, bitmap: CanvasImageSource, place: Box, area: Box): void {
    const paint = () => copyBitmap(context, bitmap, place, area);
    this.item.paintPart(context, { tidy: true, paint }, IDENTITY);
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

  #paintTexts(context: Context, texts: readonly PlacedText[], area: Box): void {
    for (const { drawing, box } of texts) {
      if (intersects(box, area)) this.item.paintPart(context, drawing, this.#matrix);
    }
  }
}
