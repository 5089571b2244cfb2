import { Timer } from '../../core/clock.js';
import { isHealthy, type Reading } from '../../core/reading.js';
import {
  type Box,
  box,
  EMPTY,
  grow,
  intersection,
  intersects,
  isEmpty,
  type Point,
  union,
} from '../../nodes/box.js';
import { localMatrix, type Matrix, transformBox, transformPoint } from '../../nodes/matrix.js';
import { ageOf, markStatus } from '../../nodes/status.js';
import { Text } from '../../nodes/text.js';
import { FONT, token } from '../../nodes/tokens.js';
import { viewportAround } from '../../nodes/viewport.js';
import { boxBeside } from './badge-position.js';
import { resetState } from './context.js';
import type { Context, Drawing, Theme } from './drawing.js';
import { type Item, pixelBox, type Sprite } from './item.js';
import type { Layer } from './layers.js';
import { drawCaption } from './painters/caption.js';

/** In CSS pixels, so that a badge is legible however the scene is scaled. */
const FONT_SIZE = 11;
const PADDING = 3;
/** How far from its node a badge can extend. */
const REACH = 120;

/** The label, such as "Stale", on a node whose reading is not good or is out of range. */
export class Badge implements Sprite {
  box = EMPTY;
  layer: Layer | undefined;
  #drawing: Drawing | undefined;
  #matrices: readonly Matrix[] = [];
  #key = '';
  readonly #ageTimer: Timer;

  constructor(
    readonly item: Item,
    public reading: Reading,
    onAged: () => void,
  ) {
    this.#ageTimer = new Timer(onAged);
  }

  /** The pixels that the node and its children cover. A scene, and a node that is not drawn or is in 3D, cover none. */
  get subject(): Box {
    const { item } = this;
    if (!item.parent || item.node.badgePlaces || !item.drawState.shown) return EMPTY;
    const bounds = localBounds(item);
    return isEmpty(bounds) ? EMPTY : pixelBox(transformBox(item.drawState.matrix, bounds));
  }

  /**
   * Updates the badge from the node's position and reading. The badge keeps clear of `obstacles` where it
   * can. Returns whether the badge looks different now.
   */
  update(pixelRatio: number, theme: Theme, obstacles: readonly Box[]): boolean {
    const { item, reading } = this;
    const pane = item.drawState.paneBounds;
    const status = needsBadge(item) ? markStatus(item.node, reading) : undefined;
    const places = placesOf(item);
    const { subject } = this;
    const reach = grow(subject, REACH * pixelRatio);
    const nearby = obstacles.filter((obstacle) => intersects(obstacle, reach));
    const until = status && ageOf(reading)?.until;
    const positions = places.map(({ corner, area }) =>
      [corner.x, corner.y, area.left, area.top, area.right, area.bottom].map(Math.round),
    );
    const avoided = [subject, ...nearby].map((each) => Object.values(each) as number[]);
    const key = status ? [status.words, until, positions, avoided].join() : '';
    if (key === this.#key) return false;
    this.#key = key;
    this.#ageTimer.start(until ?? Infinity);
    this.box = EMPTY;
    if (!status) return true;

    const font = { fontSize: FONT_SIZE, fontFamily: FONT, fontWeight: '600' };
    const maxWidth = (pane.right - pane.left) / pixelRatio - 4 * PADDING;
    const words = { text: status.words, symbol: status.symbol, fill: token(status.color) };
    const caption = drawCaption({ ...words, ...font, maxWidth }, theme);
    const drawing = withBackground(caption, words.fill, theme);
    this.#drawing = drawing;
    if (!drawing) return true;
    const { left, top, right, bottom } = drawing.box;
    const clamp = (at: number, min: number, max: number) =>
      Math.round(Math.max(min, Math.min(Math.round(at), max)));
    const size = { x: (right - left) * pixelRatio, y: (bottom - top) * pixelRatio };
    const beside = (corner: Point, area: Box): Point => {
      const aboveMiddle = { x: (subject.left + subject.right) / 2, y: subject.top };
      // Beside the tip of a needle, the badge would hide the part of the scale that is being read.
      const isNeedle = item.node.writers.some(({ name }) => name === 'rotation');
      const pivot = transformPoint(item.drawState.matrix, { x: 0, y: 0 });
      const ofShape = isNeedle ? pivot : corner;
      const anchor = item.node instanceof Text ? aboveMiddle : ofShape;
      const found = boxBeside(subject, size, { anchor, pane: area, obstacles: nearby });
      return { x: found.left - left * pixelRatio, y: found.top - top * pixelRatio };
    };
    this.#matrices = places.map(({ corner, area }) => {
      const { x, y } = isEmpty(subject) ? corner : beside(corner, area);
      const e = clamp(x, area.left - left * pixelRatio, area.right - right * pixelRatio);
      const f = clamp(y, area.top - top * pixelRatio, area.bottom - bottom * pixelRatio);
      return { a: pixelRatio, b: 0, c: 0, d: pixelRatio, e, f };
    });
    const boxes = this.#matrices.map((matrix) => pixelBox(transformBox(matrix, drawing.box)));
    this.box = intersection(boxes.reduce(union, EMPTY), pane);
    return true;
  }

  paint(context: Context): void {
    for (const matrix of this.#matrices) {
      resetState(context);
      context.setTransform(matrix);
      this.#drawing?.paint(context);
    }
    resetState(context);
  }

  dispose(): void {
    this.#ageTimer.stop();
  }
}

/** Where the badge goes, and the area that it must stay in. A 3D node has one place in each view. */
function placesOf(item: Item): { corner: Point; area: Box }[] {
  const { matrix, paneBounds: pane } = item.drawState;
  if (!item.parent) return [{ corner: { x: pane.right, y: pane.top }, area: pane }];
  const { badgePlaces } = item.node;
  if (!badgePlaces) {
    const area = unscrolledAreaOf(item);
    return area ? [{ corner: transformPoint(matrix, topRight(item)), area }] : [];
  }
  return badgePlaces.map((place) => ({
    corner: transformPoint(matrix, place),
    area: intersection(transformBox(matrix, place.area), pane),
  }));
}

/** The part of the pane that the scroll areas around a node show. Undefined if the node is scrolled out of view. */
function unscrolledAreaOf(item: Item): Box | undefined {
  const { matrix, paneBounds: pane } = item.drawState;
  const viewport = viewportAround(item.node);
  if (!viewport) return pane;
  const bounds = localBounds(item);
  // A node with no size counts by its origin.
  const visible = intersection(viewport, isEmpty(bounds) ? box(-1, -1, 1, 1) : bounds);
  return isEmpty(visible) ? undefined : intersection(transformBox(matrix, viewport), pane);
}

/** A node that is hidden on purpose needs no badge, but one hidden by a doubtful reading does. */
function needsBadge({ node, parent }: Item): boolean {
  if (!parent) return true;
  const doubtful = node.writers.some(
    ({ name, reading }) => name === 'hidden' && !isHealthy(reading),
  );
  return parent.drawState.shown && (!node.props.hidden || doubtful);
}

/** The top right corner of a node with its children: the tip of a needle, or the end of a number. */
function topRight(item: Item) {
  const bounds = localBounds(item);
  return bounds.left <= bounds.right ? { x: bounds.right, y: bounds.top } : { x: 0, y: 0 };
}

function localBounds(item: Item): Box {
  return item.children
    .filter(({ drawState, node }) => !drawState.insideHidden && !node.blank)
    .reduce(
      (all, child) => union(all, transformBox(localMatrix(child.node), localBounds(child))),
      item.drawing?.box ?? item.node.shape?.box ?? EMPTY,
    );
}

function withBackground(
  caption: Drawing | undefined,
  ink: string,
  theme: Theme,
): Drawing | undefined {
  if (!caption || isEmpty(caption.box)) return undefined;
  const background = grow(caption.box, PADDING);
  const [fill = 'white', stroke = 'black'] = [theme.color(token('surface')), theme.color(ink)];
  return {
    box: grow(background, 1),
    paint(context) {
      context.beginPath();
      context.roundRect(
        background.left,
        background.top,
        background.right - background.left,
        background.bottom - background.top,
        5,
      );
      context.fillStyle = fill;
      context.strokeStyle = stroke;
      context.fill();
      context.stroke();
      caption.paint(context);
    },
  };
}
