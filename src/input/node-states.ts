import type { Cancel } from '../core/clock.js';
import type { SceneNode } from '../core/node.js';

export type InputState = 'hovered' | 'pressed' | 'focused';

/** Whether one node is hovered, pressed or focused. Behaviors read these states, since a handler can stop an event. */
class NodeStates {
  /** Set by a `control-state` that can be selected. */
  selected: boolean | undefined;
  /** For each state, the pointers or keys that cause it. */
  readonly #causes = new Map<InputState, Set<unknown>>();
  readonly #watchers = new Set<() => void>();

  has(state: InputState): boolean {
    return !!this.#causes.get(state)?.size;
  }

  /** Adds or removes one cause of a state. Returns whether the state has changed. */
  setCause(state: InputState, cause: unknown, isPresent: boolean): boolean {
    const before = this.has(state);
    const causes = this.#causes.get(state) ?? new Set();
    this.#causes.set(state, causes);
    if (isPresent) causes.add(cause);
    else causes.delete(cause);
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
