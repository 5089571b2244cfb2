import { lineageOf } from '../../core/ancestors.js';
import type { SceneNode } from '../../core/node.js';
import type { Scene } from '../../core/scene.js';
import { IDENTITY, localMatrix, type Matrix, multiply } from '../../nodes/matrix.js';
import { opacityWithin } from '../blinker.js';

const lineageBelowRoot = (node: SceneNode) => lineageOf(node).filter(({ parent }) => parent);

/** From a node's coordinates to its scene's. */
export const sceneMatrix = (node: SceneNode): Matrix =>
  lineageBelowRoot(node).reduce((inner, each) => multiply(localMatrix(each), inner), IDENTITY);

/** The CSS that puts an element where a node is, inside a box in which the scene's picture is centred. */
export function cssPlace(
  node: SceneNode,
  { extent: { width, height, zoom } }: Scene,
  covered = false,
): string {
  const { a, b, c, d, e, f } = sceneMatrix(node);
  const nodes = lineageBelowRoot(node);
  const isHidden = !width || covered || nodes.some(({ props, blank }) => props.hidden || blank);
  return `position: absolute; left: 50%; top: 50%; transform-origin: 0 0;
    transform: scale(${zoom}) translate(${-width / 2}px, ${-height / 2}px) matrix(${[a, b, c, d, e, f].join()});
    opacity: ${nodes.reduce(opacityWithin, 1)}; visibility: ${isHidden ? 'hidden' : 'inherit'};`;
}
