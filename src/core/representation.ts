import type { NodeMeta, SceneNode } from './node.js';

/** The object that represents a node in one renderer. Each renderer extends this interface. */
export interface Representation {
  changed?(name: string): void;
  dispose?(): void;
}

type Factory = (node: SceneNode) => Representation;

const factories = new Map<string, Factory>();
const listeners = new Set<() => void>();

/** Says how a renderer, such as `canvas`, represents a kind of node. */
export function defineRepresentation<N extends SceneNode, R extends Representation>(
  renderer: string,
  kind: (new () => N) & { readonly meta: NodeMeta },
  create: (node: N) => R,
): void {
  factories.set(`${renderer} ${kind.meta.kind}`, create as unknown as Factory);
  for (const listener of listeners) listener();
}

export function onRepresentationDefined(listener: () => void): void {
  listeners.add(listener);
}

export function createRepresentation(renderer: string, node: SceneNode) {
  return factories.get(`${renderer} ${node.kind}`)?.(node);
}
