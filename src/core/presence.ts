import type { Cancel } from './clock.js';
import type { SceneNode } from './node.js';
import type { Scene } from './scene.js';

const watchers = new WeakMap<Scene, Set<() => void>>();

/**
 * Calls back when a node may have been hidden, disabled or scrolled away, also by way of a parent.
 * All watchers of a scene share one observer, so that other changes cost nothing more.
 */
export function watchPresence({ scene }: SceneNode, callback: () => void): Cancel {
  if (!scene) return () => {};
  if (!watchers.has(scene)) {
    const all = new Set<() => void>();
    const tell = () => [...all].forEach((watcher) => all.has(watcher) && watcher());
    watchers.set(scene, all);
    scene.observers.add({
      treeChanged() {},
      nodeChanged: (_, name) => (name === 'hidden' || name === 'disabled') && tell(),
      motionChanged: tell,
    });
  }
  watchers.get(scene)!.add(callback);
  return () => watchers.get(scene)!.delete(callback);
}
