import type { Cancel } from '../../core/clock.js';
import { cancelRequest, request } from '../../core/loop.js';
import type { Scene } from '../../core/scene.js';
import { type Box, box, contains, grow, isEmpty } from '../../nodes/box.js';
import { pageWatch } from '../../render/page/page-watch.js';
import { isPrinting } from '../../render/page/printing.js';
import { type SceneArea, Surface, type SurfaceOptions } from '../../render/page/surface.js';
import { watchPosition } from '../../render/page/watch-position.js';
import { PLAIN_STYLE } from './stage-styles.js';

/** An element that can be painted on its parent's canvas. */
export interface Member {
  readonly element: HTMLElement;
  readonly scene: Scene;
  setOwnCanvas(hasOwn: boolean): void;
}

/** The key is the element whose children the canvas paints. */
export const sharedCanvases = new WeakMap<Node, SharedCanvas>();

/** In window sizes. Each change costs a copy of the whole canvas, so small canvases are cheaper beyond this. */
const LARGEST_CANVAS = 2;
const PLAIN_ENTRIES = Object.entries(PLAIN_STYLE);

/** One canvas for the instruments among an element's children, which CSS lays out. */
export class SharedCanvas {
  readonly #surface: Surface;
  /** Each member, with the function that stops watching its size and style. */
  readonly #members = new Map<Member, Cancel>();
  #positionWatches: Cancel[] = [];
  #watchedPositions = '';

  /** The canvas must cover the padding box of the host. */
  constructor(elements: Omit<SurfaceOptions, 'layOut'>) {
    this.#surface = new Surface({ ...elements, layOut: (bounds) => this.#layOut(bounds) });
    sharedCanvases.set(elements.host, this);
  }

  /** Returns a function that removes the member again. */
  add(member: Member): Cancel {
    const { element, scene } = member;
    const unwatch = pageWatch().watchChild(element, scene, this.#surface);
    // The element's slot is a probe, whose transitions report each change of style.
    element.shadowRoot!.addEventListener('transitionrun', this.#checkSoon);
    this.#members.set(member, () => {
      unwatch();
      element.shadowRoot!.removeEventListener('transitionrun', this.#checkSoon);
    });
    this.#checkInNextFrame();
    return () => this.#remove(member);
  }

  dispose(): void {
    sharedCanvases.delete(this.#surface.host);
    for (const member of this.#members.keys()) this.#remove(member);
    this.#watchPositions([]);
    cancelRequest('compute', this.#checkLayout);
    this.#surface.dispose();
  }

  #remove(member: Member): void {
    this.#members.get(member)?.();
    if (this.#members.delete(member)) this.#checkInNextFrame();
  }

  /** The check comes before that frame is painted, so no frame shows a member at its former place. */
  #checkInNextFrame(): void {
    this.#watchedPositions = '';
    request('compute', this.#checkLayout);
  }

  readonly #checkSoon = (): void => this.#surface.requestCheck();

  readonly #checkLayout = (): void => {
    if (this.#surface.checkLayout()) this.#surface.checkTheme();
  };

  #layOut(canvas: Box): SceneArea[] {
    if (!this.#members.size || isEmpty(canvas)) {
      this.#watchPositions([]);
      return [];
    }
    const { host } = this.#surface;
    const hostCanShare = canShareCanvas(host, canvas);
    // The members' boxes are rounded to whole pixels, and the canvas's is not.
    const paintable = grow(canvas, 1);
    // All members are measured before any canvas is added or removed, which would invalidate the layout.
    const measured = [...this.#members.keys()].map((member) => {
      const { element, scene } = member;
      const style = getComputedStyle(element);
      const bounds = contentBox(element, style);
      const fits = element.offsetParent === host && contains(paintable, bounds);
      return { member, scene, bounds, isShared: hostCanShare && fits && isPlain(style) };
    });
    const displayed = measured.filter(({ bounds }) => !isEmpty(bounds));
    const shared = displayed.filter(({ isShared }) => isShared);
    const positions = JSON.stringify([canvas, shared.map(({ bounds }) => bounds)]);
    if (positions !== this.#watchedPositions)
      this.#watchPositions(
        shared.map(({ member }) => member.element),
        positions,
      );
    for (const { member, isShared } of displayed) member.setOwnCanvas(!isShared);
    return shared;
  }

  #watchPositions(elements: readonly HTMLElement[], positions = ''): void {
    for (const unwatch of this.#positionWatches) unwatch();
    this.#watchedPositions = positions;
    this.#positionWatches = elements.map((element) =>
      watchPosition(element, this.#surface.host, this.#checkSoon),
    );
  }
}

function canShareCanvas(host: HTMLElement, { right: width, bottom: height }: Box): boolean {
  const { overflow, visibility } = getComputedStyle(host);
  const isSmall = width <= LARGEST_CANVAS * innerWidth && height <= LARGEST_CANVAS * innerHeight;
  // The browser lays out a printed page anew, with no chance to paint the canvas again.
  return isSmall && overflow === 'visible' && visibility === 'visible' && !isPrinting();
}

const isPlain = (style: CSSStyleDeclaration): boolean =>
  style.position !== 'sticky' &&
  PLAIN_ENTRIES.every(([name, plain]) => (style.getPropertyValue(name) || plain) === plain);

/** Relative to the offset parent, so a transform of the page has no effect on the box. */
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
