import type { SceneNode } from '../../core/node.js';
import type { CoreObject } from '../../core/core-object.js';
import { bindingOf } from '../../markup/binding/binding-map.js';
import { type Box, box } from '../../nodes/box.js';
import { elementFor, isControl, isNode, pathTo } from './objects.js';

/** Where the origin of a node's scene is in the viewport, and how large its units are. */
function viewportPlacement({
  scene,
}: SceneNode): { x: number; y: number; zoom: number; frame: Box } | undefined {
  const canvas = scene && elementFor(scene.root)?.shadowRoot?.querySelector('canvas');
  if (!canvas || !scene.extent.width) return undefined;
  const frame = canvas.getBoundingClientRect();
  const { left, top, width, height } = frame;
  const { extent } = scene;
  const zoom = Math.min(width / extent.width, height / extent.height);
  const [x, y] = [(width - extent.width * zoom) / 2, (height - extent.height * zoom) / 2];
  return { x: left + x, y: top + y, zoom, frame };
}

/** The box in the viewport of a node, or of the node that a behavior belongs to, within its scene. */
export function boxOf(object: CoreObject): Box | undefined {
  const node = pathTo(object).findLast(isNode);
  if (!node) return undefined;
  if (!node.parent || isControl(node)) return elementFor(node)?.getBoundingClientRect();
  const [place, bounds] = [viewportPlacement(node), node.scene?.picker?.boundsOf(node)];
  if (!place || !bounds || !(bounds.left <= bounds.right)) return undefined;
  const { x, y, zoom, frame } = place;
  const { left, top, right, bottom } = bounds;
  const across = (at: number) => Math.min(frame.right, Math.max(frame.left, x + at * zoom));
  const down = (at: number) => Math.min(frame.bottom, Math.max(frame.top, y + at * zoom));
  return box(across(left), down(top), across(right), down(bottom));
}

/** The topmost node under a pointer, whether or not that takes touches. */
export function nodeUnder(event: MouseEvent): CoreObject | undefined {
  const node = event
    .composedPath()
    .map((target) => bindingOf(target)?.object)
    .find(isNode);
  const place = node && !isControl(node) && viewportPlacement(node);
  if (!place) return node;
  const [x, y] = [(event.clientX - place.x) / place.zoom, (event.clientY - place.y) / place.zoom];
  const [hit = node] = node.scene?.picker?.pick(x, y, () => true) ?? [];
  return pathTo(hit).at(-1);
}
