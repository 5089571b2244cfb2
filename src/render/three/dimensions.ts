import { Group, type Object3D } from 'three';
import type { SceneNode } from '../../core/node.js';
import { defineRepresentation } from '../../core/representation.js';
import { popupAround } from '../../nodes/view-registry.js';
import type { NodeLook } from './node-look.js';
import type { ThreeRepresentation } from './representation.js';

const groupKinds = new Set<string>();

/**
 * The 3D representation of a node. Undefined for a plain group, which has an object but draws
 * nothing.
 */
export const representationOf = (node: SceneNode) =>
  node.kind === 'node' || groupKinds.has(node.kind)
    ? undefined
    : node.representation<ThreeRepresentation<NodeLook>>('three');

/**
 * The object of a group. Each component is its own kind of node, so its representation is defined
 * on first use.
 */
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

/** Includes and views only contain other nodes. 2D nodes are not anchored to them. */
export const isWrapper = ({ kind }: SceneNode): boolean => kind === 'include' || kind === 'view';

/** Whether a node is always 2D, together with its descendants. */
export function is2D(node: SceneNode): boolean {
  if (representationOf(node)) return false;
  // Every view has a painter, but only a pop-up paints anything.
  if (isWrapper(node)) return popupAround(node) === node;
  const hasOwnBox = 'naturalSize' in node || node.kind === 'control' || node.kind === 'svg';
  return hasOwnBox || !!node.representation('canvas');
}

/** The first node in a subtree, including its root, that can only be drawn in 3D. */
export function find3DNode(node: SceneNode): SceneNode | undefined {
  if (node.kind !== 'part' && representationOf(node) && !node.representation('canvas')) return node;
  for (const child of liveChildren(node)) {
    const found = find3DNode(child);
    if (found) return found;
  }
  return undefined;
}

function contains3D(node: SceneNode): boolean {
  return !is2D(node) && (!!representationOf(node) || liveChildren(node).some(contains3D));
}

const contains2D = (node: SceneNode): boolean => is2D(node) || liveChildren(node).some(contains2D);

/**
 * Whether a node is a group with only 2D content, such as a hand-made dial. Its nested groups are
 * 2D too.
 */
export const isAnchor = (node: SceneNode): boolean =>
  !isWrapper(node) && !contains3D(node) && contains2D(node);
