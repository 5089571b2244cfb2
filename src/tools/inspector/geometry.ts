import type { SceneNode } from '../../core/node.js';
import type { CoreObject } from '../../core/core-object.js';
import { bindingOf } from '../../markup/binding/binding-map.js';
import { type Box, box } from '../../nodes/box.js';
import { elementFor, isControl, isNode, pathTo } from './objects.js';

/** Where the origin of a node's scene is in the viewport, and how large its units are. */
function viewportPlacement({
  scene,
}: SceneNode): { x: number; y: number; zoom: number; canvasBox: Box } | undefined {
  const canvas = scene && elementFor(scene.root)?.shadowRoot?.querySelector('canvas');
  if (!canvas || !scene.extent.width) return undefined;
  const canvasBox = canvas.getBoundingClientRect();
  const { left, top, width, height } = canvasBox;
  const { extent } = scene;
  const zoom = Math.min(width / extent.width, height / extent.height);
  const [x, y] = [(width - extent.width * zoom) / 2, (height - extent.height * zoom) / 2];
  return { x: left + x, y: top + y, zoom, canvasBox };
}

/** The viewport box of a node, or of a behavior's node. The box is clipped to the scene. */
export function boxOf(object: CoreObject): Box | undefined {
  const node = pathTo(object).findLast(isNode);
  if (!node) return undefined;
  if (!node.parent || isControl(node)) return elementFor(node)?.getBoundingClientRect();
  const placement = viewportPlacement(node);
  const bounds = node.scene?.picker?.boundsOf(node);
  if (!placement || !bounds || !(bounds.left <= bounds.right)) return undefined;
  const { x, y, zoom, canvasBox } = placement;
  const { left, top, right, bottom } = bounds;
  const toViewportX = (position: number) =>
    Math.min(canvasBox.right, Math.max(canvasBox.left, x + position * zoom));
  const toViewportY = (position: number) =>
    Math.min(canvasBox.bottom, Math.max(canvasBox.top, y + position * zoom));
  return box(toViewportX(left), toViewportY(top), toViewportX(right), toViewportY(bottom));
}

/** The topmost node under a pointer, whether or not the node is touchable. */
export function nodeUnder(event: MouseEvent): CoreObject | undefined {
  const node = event
    .composedPath()
    .map((target) => bindingOf(target)?.object)
    .find(isNode);
  const placement = node && !isControl(node) && viewportPlacement(node);
  if (!placement) return node;
  const [x, y] = [
    (event.clientX - placement.x) / placement.zoom,
    (event.clientY - placement.y) / placement.zoom,
  ];
  const [hit = node] = node.scene?.picker?.pick(x, y, () => true) ?? [];
  return pathTo(hit).at(-1);
}
