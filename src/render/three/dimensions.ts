import { Group, type Object3D } from 'three';
import type { SceneNode } from '../../core/node.js';
import { defineRepresentation } from '../../core/representation.js';
import { popupAround } from '../../nodes/view-registry.js';
import type { NodeLook } from './node-look.js';
import type { ThreeRepresentation } from './representation.js';

const groupKinds = new Set<string>();

/** None for a mere group, which has an object and draws nothing. */
export const representationOf = (node: SceneNode) =>
  node.kind === 'node' || groupKinds.has(node.kind)
    ? undefined
    : node.representation<ThreeRepresentation<NodeLook>>('three');

/** Components are kinds of their own, so each is given its representation when it first appears. */
export function groupFor(node: SceneNode): Object3D {
  const kind = node.constructor as typeof SceneNode;
  if (!groupKinds.has(node.kind) && (node.kind === 'node' || kind.meta.standalone)) {
    groupKinds.add(node.kind);
    defineRepresentation('three', kind, representGroup);
  }
  return node.representation<ThreeRepresentation>('three')?.object ?? new Group();
}

export const representGroup = (): ThreeRepresentation => ({ object: new Group() });

export const liveChildren = (node: SceneNode): SceneNode[] =>
  node.children.filter(({ live }) => live);

/** These only hold others, and are no place to anchor anything at. */
export const isWrapper = ({ kind }: SceneNode): boolean => kind === 'include' || kind === 'view';

/** Whether a node is 2D wherever it stands, and with it all that it holds. */
export function isFlat(node: SceneNode): boolean {
  if (representationOf(node)) return false;
  const boxed = 'naturalSize' in node || node.kind === 'control' || node.kind === 'svg';
  return boxed || popupAround(node) === node || !!node.representation('canvas');
}

/** The first node in it, or itself, that only 3D can draw. */
export function findSolid(node: SceneNode): SceneNode | undefined {
  if (node.kind !== 'part' && representationOf(node) && !node.representation('canvas')) return node;
  for (const child of liveChildren(node)) {
    const found = findSolid(child);
    if (found) return found;
  }
  return undefined;
}

function holdsDepth(node: SceneNode): boolean {
  return !isFlat(node) && (!!representationOf(node) || liveChildren(node).some(holdsDepth));
}

const holdsFlat = (node: SceneNode): boolean => isFlat(node) || liveChildren(node).some(holdsFlat);

/** Whether it is a group with only 2D in it, such as a hand-made dial. The groups in that are 2D too. */
export const isAnchor = (node: SceneNode): boolean =>
  !isWrapper(node) && !holdsDepth(node) && holdsFlat(node);
