import { lineageOf } from '../../core/ancestors.js';
import { request } from '../../core/loop.js';
import type { SceneNode } from '../../core/node.js';
import type { Scene, SceneObserver } from '../../core/scene.js';
import { settleAfter } from '../../core/settled.js';
import { isBehindModal } from '../../input/areas.js';
import { type Box, box, EMPTY, grow, isEmpty, type Point, shift, union } from '../../nodes/box.js';
import { transformBox } from '../../nodes/matrix.js';
import { cssPlace, sceneMatrix } from '../../render/page/css-place.js';
import { focusOpener, holdsFocus, listenForEscape } from './popup-focus.js';
import {
  keepInside,
  openerOf,
  placeBeside,
  sceneInWindow,
  sceneNodeOf,
  sizeOf,
} from './popup-placement.js';
import { TITLE_BAR_HEIGHT } from './title-bar.js';
import type { ViewLayout, ViewParts } from './view-box.js';

const PADDING = 12;
const MIN_WIDTH = 160;
const BACKGROUND_KINDS = /^(rect|path|polyline|circle|image|svg)$/;

/** Gives a pop-up in a scene a frame around its nodes, and places it. The canvas paints the frame's background. */
export class ScenePopup implements ViewLayout, SceneObserver {
  readonly #parts: ViewParts;
  readonly #bar: HTMLElement;
  #whileOpen: AbortController | undefined;
  #scene: Scene | undefined;
  #openOrder = 0;
  #dragStart: Point | undefined;

  constructor(parts: ViewParts) {
    this.#parts = parts;
    const titleBar = parts.titleBar();
    this.#bar = titleBar.element;
    Object.assign(this.#bar, { role: 'dialog', tabIndex: -1, hidden: true });
    parts.shadow.prepend(this.#bar);
    titleBar.onMove = (distance, isStart) => this.#drag(distance, isStart);
    titleBar.onTitleChange = () => (this.#bar.ariaLabel = titleBar.title);
    titleBar.onTitleChange();
  }

  refresh(isShown: boolean): void {
    const { view } = this.#parts;
    if (!isShown || view.openOrder !== this.#openOrder || view.scene !== this.#scene) this.#close();
    if (isShown && !this.#whileOpen) this.#open();
  }

  raise(): void {
    this.#bar.focus({ preventScroll: true });
  }

  treeChanged(): void {
    request('compute', this.#layOut);
  }

  nodeChanged(node: SceneNode, name: string | undefined): void {
    if (node === this.#parts.view && (name === 'label' || name === 'frameless')) this.treeChanged();
    else if (node.kind === 'view' || lineageOf(this.#parts.view).includes(node)) this.#placeBar();
  }

  dispose(): void {
    this.#close();
    this.#bar.remove();
    for (const name of ['role', 'tabindex', 'aria-label']) this.#bar.removeAttribute(name);
    this.#bar.style.cssText = '';
  }

  #open(): void {
    const { view, element } = this.#parts;
    this.#whileOpen = new AbortController();
    this.#openOrder = view.openOrder;
    this.#scene = view.scene;
    this.#scene?.observers.add(this);
    this.#dragStart = undefined;
    listenForEscape(view, element, this.#whileOpen.signal);
    this.treeChanged();
  }

  #close(): void {
    const { view, element } = this.#parts;
    if (!this.#whileOpen) return;
    this.#whileOpen.abort();
    this.#whileOpen = undefined;
    this.#scene?.observers.delete(this);
    this.#scene = undefined;
    const hadFocus = view.frameBox && (holdsFocus(element) || this.#bar.matches(':focus-within'));
    view.frameBox = undefined;
    this.#bar.hidden = true;
    if (hadFocus) focusOpener(view);
  }

  /** A pop-up that has no label, and starts with a shape, draws its own frame. */
  get #hasFrame(): boolean {
    const { props, children, badgePlaces } = this.#parts.view;
    const drawsOwn = !props.label && BACKGROUND_KINDS.test(children[0]?.kind ?? '');
    return !props.frameless && !drawsOwn && !badgePlaces;
  }

  readonly #layOut = (): void => {
    const { view } = this.#parts;
    if (!this.#scene?.picker) return;
    const before = view.frameBox;
    view.frameBox = this.#hasFrame ? frameAround(view) : undefined;
    if (JSON.stringify(before) !== JSON.stringify(view.frameBox)) {
      view.invalidate();
      if (!this.#dragStart) settleAfter(this.#place());
    }
    this.#placeBar();
    if (!before) this.raise();
  };

  async #place(): Promise<void> {
    const { view } = this.#parts;
    const scene = this.#scene!;
    if (!view.frameBox) return;
    const { x, y } = view.authored;
    const opener = openerOf(view);
    const node = opener && !x && !y ? sceneNodeOf(opener) : undefined;
    const frame = this.#frameInScene;
    const home = shift(frame, -view.offset.x, -view.offset.y);
    const position =
      node?.scene === scene
        ? await placeBeside(scene.picker!.boundsOf(node), sizeOf(frame), this.#bounds)
        : { x: home.left, y: home.top };
    if (view.frameBox) this.#moveTo(position);
  }

  #drag({ x, y }: Point, isStart: boolean): void {
    const { left, top } = this.#frameInScene;
    if (isStart || !this.#dragStart) this.#dragStart = { x: left, y: top };
    const { scale } = sceneInWindow(this.#parts.view);
    this.#moveTo({ x: this.#dragStart.x + x / scale, y: this.#dragStart.y + y / scale });
  }

  /** Moves the frame's top left corner to a point of the scene, or as near as keeps the frame in the scene. */
  #moveTo(wanted: Point): void {
    const { view } = this.#parts;
    const { picker } = view.scene!;
    const frame = this.#frameInScene;
    const { x, y } = keepInside(wanted, sizeOf(frame), this.#bounds);
    const from = picker!.toLocal(view.parent!, frame.left, frame.top);
    const to = picker!.toLocal(view.parent!, x, y);
    view.offset = { x: view.offset.x + to.x - from.x, y: view.offset.y + to.y - from.y };
  }

  #placeBar(): void {
    const { view } = this.#parts;
    const { frameBox, scene } = view;
    this.#bar.hidden = !frameBox;
    if (!frameBox || !scene) return;
    const { style } = this.#bar;
    style.cssText = `${cssPlace(view, scene)} width: ${sizeOf(frameBox).width}px; z-index: ${view.openOrder}`;
    style.transform += ` translate(${frameBox.left}px, ${frameBox.top}px)`;
    this.#bar.inert = isBehindModal(view);
  }

  get #frameInScene(): Box {
    const { view } = this.#parts;
    return transformBox(sceneMatrix(view), view.frameBox ?? EMPTY);
  }

  get #bounds(): Box {
    const { width, height } = this.#parts.view.scene!.extent;
    return grow(box(0, 0, width, height), -1);
  }
}

/** The box of a frame around a view's nodes, with room for the title bar, in the view's own coordinates. */
function frameAround(view: SceneNode): Box {
  const picker = view.scene!.picker!;
  const inScene = view.children.map((child) => picker.boundsOf(child)).reduce(union, EMPTY);
  const { left, top, right, bottom } = isEmpty(inScene)
    ? transformBox(sceneMatrix(view), box(0, 0, 0, 0))
    : inScene;
  const [start, end] = [picker.toLocal(view, left, top), picker.toLocal(view, right, bottom)];
  const frame = grow(box(start.x, start.y, end.x, end.y), PADDING);
  return box(
    frame.left,
    frame.top - TITLE_BAR_HEIGHT,
    Math.max(frame.right, frame.left + MIN_WIDTH),
    frame.bottom,
  );
}
