import {
  computePosition,
  flip,
  offset,
  type Platform,
  platform,
  type Rect,
  shift,
} from '@floating-ui/dom';
import { SceneNode } from '../../core/node.js';
import { type Box, box, intersection, isEmpty, type Point } from '../../nodes/box.js';
import type { View } from '../../nodes/view.js';
import { bindingOf } from '../binding/binding-map.js';
import { composedParent } from '../binding/composed-tree.js';

/** The distance from the opener, and from the edge of the window or scene. */
export const GAP = 8;
/** A pop-up with less room than this covers its opener instead, since too little of it would show. */
const MIN_HEIGHT = 140;

type Size = Pick<Rect, 'width' | 'height'>;

export const sizeOf = ({ left, top, right, bottom }: Box): Size => ({
  width: right - left,
  height: bottom - top,
});

const toRect = (bounds: Box): Rect => ({ x: bounds.left, y: bounds.top, ...sizeOf(bounds) });

/** The nearest position at which a pop-up lies inside the bounds. If it cannot, its top left corner does. */
export const keepInside = ({ x, y }: Point, { width, height }: Size, bounds: Box): Point => ({
  x: Math.max(bounds.left, Math.min(x, bounds.right - width)),
  y: Math.max(bounds.top, Math.min(y, bounds.bottom - height)),
});

/**
 * Finds a place to the right of, to the left of, under or above an opener. Where none has room, as on a phone,
 * the pop-up gets a smaller height, so that the opener stays visible.
 */
export async function placeBeside(opener: Box, size: Size, bounds: Box): Promise<Rect> {
  const roomBeside = Math.max(bounds.right - opener.right, opener.left - bounds.left) - GAP;
  const roomInColumn = Math.max(bounds.bottom - opener.bottom, opener.top - bounds.top) - GAP;
  const isBeside = size.width <= roomBeside;
  const isLimited = !isBeside && roomInColumn >= MIN_HEIGHT;
  const room = isLimited ? roomInColumn : sizeOf(bounds).height;
  const floating = { x: 0, y: 0, width: size.width, height: Math.min(size.height, room) };
  // Floating UI gets plain rectangles, so that it also works in the units of a scene.
  const rectangles: Platform = {
    ...platform,
    getElementRects: () => ({ reference: toRect(opener), floating }),
    getDimensions: () => floating,
    getClippingRect: () => toRect(bounds),
    getOffsetParent: () => window,
    convertOffsetParentRelativeRectToViewportRelativeRect: ({ rect }) => rect,
    isRTL: () => false,
  };
  const { x, y } = await computePosition(document.body, document.body, {
    platform: rectangles,
    placement: isLimited ? 'bottom' : 'right-start',
    middleware: [
      offset(GAP),
      flip({ crossAxis: false, flipAlignment: false }),
      shift({ crossAxis: true }),
    ],
  });
  return { ...floating, x, y };
}

/** The element that opened a pop-up. For a behavior, that is the element around it. */
export function openerOf({ opening }: View): HTMLElement | undefined {
  let element = opening.beside instanceof Element ? opening.beside : undefined;
  while (element?.matches('cgi-behavior, slot')) element = composedParent(element);
  return element?.isConnected ? (element as HTMLElement) : undefined;
}

export function nodeOf(element: Element): SceneNode | undefined {
  const object = bindingOf(element)?.object;
  return object instanceof SceneNode ? (object as SceneNode) : undefined;
}

/** The node of an element, if a `<cgi-scene>` shows that node. */
export function sceneNodeOf(element: Element): SceneNode | undefined {
  const node = nodeOf(element);
  return node?.parent && node.scene?.picker ? node : undefined;
}

/** The part of the window in which an element shows, also if the element is painted by a scene. */
export function boxInWindow(element: Element): Box | undefined {
  const node = sceneNodeOf(element);
  const shown = node ? nodeInWindow(node) : element.getBoundingClientRect();
  const visible = intersection(shown, box(0, 0, innerWidth, innerHeight));
  return isEmpty(visible) ? undefined : visible;
}

function nodeInWindow(node: SceneNode): Box {
  const { x, y, scale } = sceneInWindow(node);
  const { left, top, right, bottom } = node.scene!.picker!.boundsOf(node);
  return box(x + left * scale, y + top * scale, x + right * scale, y + bottom * scale);
}

/** Where the origin of a node's scene lies in the window, and how many CSS pixels a unit has. */
export function sceneInWindow({ scene }: SceneNode): Point & { scale: number } {
  const { width, height } = scene!.extent;
  const element = scene!.root.host!.element as Element;
  const canvas = element.shadowRoot!.querySelector('canvas')!.getBoundingClientRect();
  const scale = Math.min(canvas.width / width, canvas.height / height);
  return {
    x: canvas.left + (canvas.width - width * scale) / 2,
    y: canvas.top + (canvas.height - height * scale) / 2,
    scale,
  };
}
