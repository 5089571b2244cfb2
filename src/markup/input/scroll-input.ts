import { SceneNode } from '../../core/node.js';
import type { Scene } from '../../core/scene.js';
import { scrollAreasAround, ScrollGestures } from '../../input/scroll-gestures.js';
import type { Point } from '../../nodes/box.js';
import type { ScrollArea } from '../../nodes/scroll-area.js';
import { bindingOf } from '../binding/binding-map.js';
import type { Binding } from '../binding/binding.js';
import { hasModifier } from './key-meaning.js';
import { inputOf } from './scene-input.js';

/** How far an arrow key or one line of a wheel scrolls, in CSS pixels. */
const LINE = 40;
/** The share of the window that Page Up and Page Down scroll, so that some of the old content stays in view. */
const PAGE = 0.9;

/** Lets pointers, the wheel, keys and the focus scroll the areas of a scene. A second call does nothing. */
export function listenForScrolling(scene: Scene): void {
  const input = inputOf(scene);
  if (!input || input.session.scrolling) return;
  const { session, targets, signal } = input;
  const { element } = scene.root.host as Binding;
  const gestures = new ScrollGestures(session);
  session.scrolling = gestures;

  const scrollInnermost = (
    event: Event,
    node: SceneNode | undefined,
    distanceIn: (area: ScrollArea) => Point,
  ) => {
    if (event.defaultPrevented) return;
    gestures.stopGlide();
    // At the end of its content, an area leaves the input to an outer area, and then to the page.
    if (scrollAreasAround(node).some((area) => area.scrollBy(distanceIn(area))))
      event.preventDefault();
  };

  const onWheel = (event: WheelEvent) => {
    if (event.ctrlKey) return;
    const [node] = session.areasAt(targets.frame.toScene(event));
    scrollInnermost(event, node, (area) => wheelDistance(event, area));
  };
  // The capture phase comes before the zoom of a 3D scene.
  element.shadowRoot!.addEventListener(
    'wheel',
    (event) => {
      if (!htmlNodeOf(event)) onWheel(event as WheelEvent);
    },
    { signal, passive: false, capture: true },
  );
  // HTML in the scene, such as a list, may use the wheel itself.
  element.addEventListener('wheel', (event) => htmlNodeOf(event) && onWheel(event), {
    signal,
    passive: false,
  });

  const onKey = (event: KeyboardEvent) => {
    if (!hasModifier(event))
      scrollInnermost(event, targets.nodeOf(event), (area) => keyDistance(event.key, area));
  };
  targets.frame.layer.addEventListener('keydown', onKey, { signal });

  // A pointer also moves the focus, and the content must then stay under that pointer.
  let isPointerDown = false;
  for (const type of ['pointerdown', 'pointerup', 'pointercancel', 'keydown']) {
    addEventListener(type, () => (isPointerDown = type === 'pointerdown'), {
      signal,
      capture: true,
    });
  }
  const onFocus = (event: Event) => {
    const node = targets.nodeOf(event) ?? htmlNodeOf(event);
    if (isPointerDown || !node) return;
    for (const area of scrollAreasAround(node.parent)) area.reveal(node);
  };
  element.shadowRoot!.addEventListener('focusin', onFocus, { signal });
}

/** The node of the control or panel that an event comes from. Undefined for an event on the scene's canvas. */
function htmlNodeOf(event: Event): SceneNode | undefined {
  const objects = event.composedPath().map((target) => bindingOf(target)?.object);
  const node = objects.find((object): object is SceneNode => object instanceof SceneNode);
  return node?.parent && node;
}

function wheelDistance(event: WheelEvent, area: ScrollArea): Point {
  const zoom = area.scene!.extent.zoom;
  const unit = [1 / zoom, LINE / zoom, area.lengthOf('y')][event.deltaMode]!;
  const [x, y] = [event.deltaX * unit, event.deltaY * unit];
  // Most mice have only a vertical wheel.
  const isSideways = event.shiftKey || !area.range.y;
  return isSideways ? { x: x || y, y: 0 } : { x, y };
}

function keyDistance(key: string, area: ScrollArea): Point {
  const line = LINE / area.scene!.extent.zoom;
  const axis = area.range.y ? 'y' : 'x';
  const page = PAGE * area.lengthOf(axis);
  const distances: Record<string, Partial<Point>> = {
    ArrowLeft: { x: -line },
    ArrowRight: { x: line },
    ArrowUp: { y: -line },
    ArrowDown: { y: line },
    PageUp: { [axis]: -page },
    PageDown: { [axis]: page },
    Home: { [axis]: -Infinity },
    End: { [axis]: Infinity },
  };
  return { x: 0, y: 0, ...distances[key] };
}
