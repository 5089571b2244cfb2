import type { Cancel } from '../core/clock.js';
import type { SceneNode } from '../core/node.js';

export type InputState = 'hovered' | 'pressed' | 'focused';

/** What input is doing to one node. Behaviors read it here, since an event can be stopped on its way. */
class NodeStates {
  /** Set by a `control-state` that can be selected. */
  selected: boolean | undefined;
  /** For each state, the pointers or keys that cause it. */
  readonly #causes = new Map<InputState, Set<unknown>>();
  readonly #watchers = new Set<() => void>();

  has(state: InputState): boolean {
    return !!this.#causes.get(state)?.size;
  }

  /** Adds or removes one cause of a state. Returns whether that switched the state. */
  cause(state: InputState, cause: unknown, present: boolean): boolean {
    const before = this.has(state);
    const causes = this.#causes.get(state) ?? new Set();
    this.#causes.set(state, causes);
    causes[present ? 'add' : 'delete'](cause);
    if (before === this.has(state)) return false;
    for (const watcher of [...this.#watchers]) watcher();
    return true;
  }

  watch(watcher: () => void): Cancel {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }
}

const states = new WeakMap<SceneNode, NodeStates>();

export function statesOf(node: SceneNode): NodeStates {
  if (!states.has(node)) states.set(node, new NodeStates());
  return states.get(node)!;
}
