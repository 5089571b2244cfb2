import type { SceneNode } from '../core/node.js';
import { type Box, intersection } from './box.js';
import { invert, localMatrix, transformBox } from './matrix.js';

/** The part of a node's own coordinates that the scroll areas around it show. Undefined outside any scroll area. */
export function viewportAround(node: SceneNode): Box | undefined {
  const { parent } = node;
  if (!parent) return undefined;
  const [own, outer] = [parent.viewport, viewportAround(parent)];
  const visible = own && outer ? intersection(own, outer) : (own ?? outer);
  return visible && transformBox(invert(localMatrix(node)), visible);
}
