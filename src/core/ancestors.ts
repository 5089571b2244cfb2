import type { Cancel } from './clock.js';
import type { SceneNode } from './node.js';
import type { Scene } from './scene.js';

/** A node followed by its ancestors, from its parent up to the root. */
export function lineageOf(node: SceneNode | undefined): SceneNode[] {
  const nodes = [];
  for (; node; node = node.parent) nodes.push(node);
  return nodes;
}

const watchers = new WeakMap<Scene, Set<() => void>>();

/**
 * Calls back when a node or one of its ancestors may have been hidden, disabled or scrolled out of
 * view. All watchers of a scene share one observer, so that more watchers do not slow down other
 * changes.
 */
export function watchPresence({ scene }: SceneNode, callback: () => void): Cancel {
  if (!scene) return () => {};
  if (!watchers.has(scene)) {
    const all = new Set<() => void>();
    const notify = () => [...all].forEach((watcher) => all.has(watcher) && watcher());
    watchers.set(scene, all);
    scene.observers.add({
      treeChanged() {},
      nodeChanged: (_, name) => (name === 'hidden' || name === 'disabled') && notify(),
      motionChanged: notify,
    });
  }
  watchers.get(scene)!.add(callback);
  return () => watchers.get(scene)!.delete(callback);
}
