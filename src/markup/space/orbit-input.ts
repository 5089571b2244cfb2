import { labelOf } from '../../i18n/labels.js';
import { localize } from '../../i18n/message.js';
import { areasAt } from '../../input/areas.js';
import type { Point } from '../../nodes/box.js';
import type { SpaceRenderer } from '../../render/three/renderer.js';
import type { Viewpoint } from '../../render/three/viewpoint.js';
import { DragController } from '../input/drag-controller.js';
import { hasModifier } from '../input/key-meaning.js';
import type { SceneFrame } from '../input/scene-frame.js';
import { writeAttribute } from '../safe-writes.js';

interface OrbitOptions {
  /** Its layer gets the pointer events. */
  readonly frame: SceneFrame;
  /** The element that takes the focus and the keys. */
  readonly focusable: HTMLElement;
  readonly cancelTouches: () => void;
}

const HINT =
  '3D view. Arrow keys turn it, with Shift they move it, plus and minus zoom, and Home resets it.';
const ARROW_DIRECTIONS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ZOOM_FACTORS: Record<string, number | undefined> = { '+': 1.2, '=': 1.2, '-': 1 / 1.2 };
/** An arrow key acts like a drag by this fraction of the view's height. A drag over the full height is half a turn. */
const KEY_STEP = 1 / 18;

/** Lets pointers and keys turn, move and zoom a view whose camera has `orbit`. */
export class OrbitInput {
  readonly #frame: SceneFrame;
  readonly #pointers = new DragController({
    pinches: true,
    start: (event) => this.#onPointerDown(event),
    move: (event, previous, other) => this.#onPointerMove(event, previous, other),
  });
  #listeners: AbortController | undefined;
  #hasMoved = false;
  #onBackground = false;

  constructor(
    readonly renderer: SpaceRenderer,
    readonly viewpoint: Viewpoint,
    readonly options: OrbitOptions,
  ) {
    this.#frame = options.frame;
  }

  /** Adds or removes the listeners. They can keep the page from scrolling, so they exist only while `orbit` is on. */
  refresh(): void {
    const { focusable } = this.options;
    const { node } = this.viewpoint;
    const isEnabled = node?.props.orbit ?? false;
    const label = node && labelOf(node);
    const hint = isEnabled && localize(HINT, this.renderer.scene.root.lang);
    writeAttribute(
      focusable,
      'aria-label',
      hint ? [label, hint].filter(Boolean).join('. ') : undefined,
    );
    if (isEnabled === !!this.#listeners) return;
    writeAttribute(focusable, 'role', isEnabled ? 'application' : undefined);
    writeAttribute(focusable, 'tabindex', isEnabled ? '0' : undefined);
    this.#pointers.stop();
    this.#listeners?.abort();
    this.#listeners = isEnabled ? new AbortController() : undefined;
    if (this.#listeners) this.#listen(this.#listeners.signal);
  }

  dispose(): void {
    this.#pointers.stop();
    this.#listeners?.abort();
  }

  #isInView(event: MouseEvent): boolean {
    return this.renderer.space.viewpoints.at(this.#frame.toScene(event)) === this.viewpoint;
  }

  #listen(signal: AbortSignal): void {
    const { layer } = this.#frame;
    const { focusable } = this.options;
    const { host } = this.renderer.surface;
    const active = { signal, passive: false };
    layer.addEventListener(
      'pointerdown',
      (event) => this.#pointers.handleEvent(event, host),
      active,
    );
    layer.addEventListener('wheel', (event) => this.#onWheel(event), active);
    host.addEventListener('dblclick', (event) => this.#onDoubleClick(event), active);
    focusable.addEventListener('keydown', (event) => this.#onKeyDown(event), active);
  }

  #onPointerDown(event: PointerEvent): boolean {
    if (!this.#isInView(event)) return false;
    const { scene } = this.renderer;
    const point = this.#frame.toScene(event);
    const { areas, isCoveredByPopup } = areasAt(scene, scene.picker!, point.x, point.y);
    const [area] = areas;
    this.#onBackground = !area && !isCoveredByPopup;
    // A draggable node or a 2D node keeps the pointer.
    if (isCoveredByPopup || (area && (area.props.drag || !area.badgePlaces))) return false;
    this.#hasMoved = this.#pointers.isDragging;
    if (!area) this.#focus(event);
    return true;
  }

  #onPointerMove(
    event: PointerEvent,
    previous: PointerEvent,
    other: PointerEvent | undefined,
  ): void {
    if (!this.#hasMoved) {
      this.#hasMoved = true;
      this.options.cancelTouches();
      this.#focus(event);
    }
    const [from, to] = [this.#frame.toScene(previous), this.#frame.toScene(event)];
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    if (!other) return this.#drag(dx, dy, event.shiftKey);
    const pivot = this.#frame.toScene(other);
    const distanceToPivot = ({ x, y }: Point) => Math.hypot(x - pivot.x, y - pivot.y) || 1;
    this.viewpoint.orbit.zoomIn(distanceToPivot(to) / distanceToPivot(from));
    this.#drag(dx / 2, dy / 2, true);
  }

  #drag(dx: number, dy: number, pans: boolean): void {
    if (pans) {
      // A pan depends on the camera, which a key may have moved since the last frame.
      this.renderer.space.sync();
      this.viewpoint.pan(dx, dy);
    } else {
      const perUnit = Math.PI / this.viewpoint.height;
      this.viewpoint.orbit.turn(-dx * perUnit, dy * perUnit);
    }
    this.#notifyCameraMoved();
  }

  /** The wheel zooms only with Ctrl, or while the view has the focus. Otherwise the page could not scroll past the view. */
  #onWheel(event: WheelEvent): void {
    if (!event.ctrlKey && !this.renderer.surface.host.matches(':focus-within')) return;
    if (!this.#isInView(event)) return;
    event.preventDefault();
    this.viewpoint.orbit.zoomIn(1.002 ** -(event.deltaY * (event.deltaMode ? 30 : 1)));
    this.#notifyCameraMoved();
  }

  #onDoubleClick(event: MouseEvent): void {
    if (!this.#onBackground || event.target !== event.currentTarget || !this.#isInView(event))
      return;
    this.viewpoint.orbit.reset();
    this.#notifyCameraMoved();
  }

  #onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    const arrow = ARROW_DIRECTIONS[key];
    const zoom = ZOOM_FACTORS[key];
    if (hasModifier(event) || !(arrow || zoom || key === 'Home')) return;
    event.preventDefault();
    const step = KEY_STEP * this.viewpoint.height;
    if (arrow) return this.#drag(arrow[0] * step, arrow[1] * step, shiftKey);
    if (zoom) this.viewpoint.orbit.zoomIn(zoom);
    else this.viewpoint.orbit.reset();
    this.#notifyCameraMoved();
  }

  /** A finger does not move the focus, since another finger may be holding a control. */
  #focus({ pointerType }: PointerEvent): void {
    if (pointerType !== 'touch')
      this.options.focusable.focus({ preventScroll: true, focusVisible: false });
  }

  /** Reports the change as a move of the camera, so that the renderer and the anchored nodes follow. */
  #notifyCameraMoved(): void {
    const { node } = this.viewpoint;
    node?.scene?.nodeChanged(node, 'x');
  }
}
