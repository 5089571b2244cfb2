import type { Cancel } from '../../core/clock.js';
import { cancelRequest, request } from '../../core/loop.js';
import type { Scene } from '../../core/scene.js';
import { type Box, box, contains, grow, isEmpty } from '../../nodes/box.js';
import { pageWatch } from '../../render/page/page-watch.js';
import { type SceneArea, Surface, type SurfaceOptions } from '../../render/page/surface.js';

/** An element that can be painted on its parent's canvas. */
export interface Member {
  readonly scene: Scene;
  setOwnCanvas(hasOwn: boolean): void;
}

/** The key is the element whose children the canvas paints. */
export const sharedCanvases = new WeakMap<Node, SharedCanvas>();

/**
 * These CSS properties act only on an element's own pixels. An element with any other value needs its
 * own canvas.
 */
export const PLAIN_STYLE = {
  opacity: '1',
  visibility: 'visible',
  transform: 'none',
  translate: 'none',
  rotate: 'none',
  scale: 'none',
  filter: 'none',
  'clip-path': 'none',
  'mask-image': 'none',
  zoom: '1',
  'z-index': 'auto',
  'animation-name': 'none',
};
const PLAIN_ENTRIES = Object.entries(PLAIN_STYLE);

/** One canvas for the instruments among an element's children, which CSS lays out. */
export class SharedCanvas {
  readonly #surface: Surface;
  readonly #members = new Map<HTMLElement, Member>();
  /** All children, since a change in the size of any of them can move the members. */
  readonly #watched = new Map<Element, Cancel>();

  /** The canvas must cover the padding box of the host. */
  constructor(elements: Omit<SurfaceOptions, 'layOut'>) {
    this.#surface = new Surface({ ...elements, layOut: (bounds) => this.#layOut(bounds) });
    sharedCanvases.set(elements.host, this);
  }

  add(element: HTMLElement, member: Member): void {
    this.#members.set(element, member);
    this.#checkInNextFrame();
  }

  remove(element: HTMLElement): void {
    if (this.#members.delete(element)) this.#checkInNextFrame();
  }

  childrenChanged(): void {
    const { host } = this.#surface;
    for (const [element, unwatch] of this.#watched) {
      if (element.parentNode === host) continue;
      unwatch();
      this.#watched.delete(element);
    }
    for (const child of host.children) {
      if (!this.#watched.has(child))
        this.#watched.set(child, pageWatch().watchSize(child, this.#surface));
    }
    this.#checkInNextFrame();
  }

  /** Schedules a check of the members' places, styles and theme. */
  requestCheck(): void {
    this.#surface.requestCheck();
  }

  dispose(): void {
    sharedCanvases.delete(this.#surface.host);
    for (const unwatch of this.#watched.values()) unwatch();
    this.#members.clear();
    cancelRequest('compute', this.#checkLayout);
    this.#surface.dispose();
  }

  /** The check comes before that frame is painted, so no frame shows a member at its former place. */
  #checkInNextFrame(): void {
    request('compute', this.#checkLayout);
  }

  readonly #checkLayout = (): void => {
    if (this.#surface.checkLayout()) this.#surface.checkTheme();
  };

  #layOut(canvas: Box): SceneArea[] {
    if (isEmpty(canvas)) return [];
    const { host } = this.#surface;
    // The browser lays out a printed page anew, with no chance to paint the canvas again.
    const { isPrinting } = pageWatch();
    // The members' boxes are rounded to whole pixels, and the canvas's is not.
    const paintable = grow(canvas, 1);
    // All members are measured before any canvas is added or removed, which would make the browser lay out
    // again.
    const measured = [...this.#members].map(([element, member]) => {
      const style = getComputedStyle(element);
      const canShare = !isPrinting && element.offsetParent === host && isPlain(style);
      return { member, bounds: contentBox(element, style), canShare };
    });
    const areas: SceneArea[] = [];
    for (const { member, bounds, canShare } of measured) {
      if (isEmpty(bounds)) continue;
      const isShared = canShare && contains(paintable, bounds);
      member.setOwnCanvas(!isShared);
      if (isShared) areas.push({ scene: member.scene, bounds });
    }
    return areas;
  }
}

const isPlain = (style: CSSStyleDeclaration): boolean =>
  style.position !== 'sticky' &&
  PLAIN_ENTRIES.every(([name, plain]) => (style.getPropertyValue(name) || plain) === plain);

/** Relative to the offset parent, so a transform of the page has no effect on it. */
function contentBox(element: HTMLElement, style: CSSStyleDeclaration): Box {
  const left = element.offsetLeft + element.clientLeft;
  const top = element.offsetTop + element.clientTop;
  return box(
    left + parseFloat(style.paddingLeft),
    top + parseFloat(style.paddingTop),
    left + element.clientWidth - parseFloat(style.paddingRight),
    top + element.clientHeight - parseFloat(style.paddingBottom),
  );
}
