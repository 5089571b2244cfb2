import { lineageOf } from '../../core/ancestors.js';
import type { SceneNode } from '../../core/node.js';
import type { Scene } from '../../core/scene.js';
import { isEmpty } from '../../nodes/box.js';
import { IDENTITY, localMatrix, type Matrix, multiply } from '../../nodes/matrix.js';
import { viewportAround } from '../../nodes/viewport.js';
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
  // Paper may be laid out with no chance to measure it. `--_fit` is valid only there, where the scene sets `--_on-paper`.
  const fit = `min(tan(atan2(100cqw, ${width}px)), tan(atan2(100cqh, ${height}px)))`;
  return `position: absolute; left: 50%; top: 50%; transform-origin: 0 0; --_fit: var(--_on-paper) ${fit};
    transform: scale(var(--_fit, ${zoom})) translate(${-width / 2}px, ${-height / 2}px) matrix(${[a, b, c, d, e, f].join()});
    opacity: ${nodes.reduce(opacityWithin, 1)}; visibility: ${isHidden ? 'hidden' : 'inherit'}; ${clipPathOf(node)}`;
}

/** The CSS that hides what has been scrolled out of view. A clipped part takes no pointer input either. */
function clipPathOf(node: SceneNode): string {
  const visible = viewportAround(node);
  if (!visible) return '';
  if (isEmpty(visible)) return 'clip-path: inset(50%);';
  const { left, top, right, bottom } = visible;
  return `clip-path: inset(${top}px calc(100% - ${right}px) calc(100% - ${bottom}px) ${left}px);`;
}
