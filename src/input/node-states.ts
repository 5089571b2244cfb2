import type { Cancel } from '../core/clock.js';
import type { SceneNode } from '../core/node.js';

export type InputState = 'hovered' | 'pressed' | 'focused';

/** Tells screen readers what a node is, if the node is more than a plain button. */
export interface AriaSource {
  /** `role` and `aria-` attributes. An attribute that is undefined is left out. */
  attributes(): Record<string, string | number | boolean | undefined>;
  /** For a list box: its options, which share one tab stop. */
  options?(): readonly SceneNode[];
}

/** Whether one node is hovered, pressed or focused. Behaviors read these states, since a handler can stop an event. */
class NodeStates {
  readonly ariaSources = new Set<AriaSource>();
  /** Gives the node the focus. Set while the node is on a page. */
  focus: (() => void) | undefined;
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

/** Describes a node to screen readers, until the returned function is called. */
export function addAriaSource(node: SceneNode, source: AriaSource): Cancel {
  const { ariaSources } = statesOf(node);
  const notify = () => node.scene?.nodeChanged(node, ARIA);
  ariaSources.add(source);
  notify();
  if (source.options) node.scene?.treeChanged();
  return () => {
    ariaSources.delete(source);
    notify();
    if (source.options) node.scene?.treeChanged();
  };
}

/** The name under which observers of a scene hear that a node's description has changed. */
export const ARIA = '(aria)';

/** The description of a list box, if the node is one. */
export function listSourceOf(node: SceneNode): AriaSource | undefined {
  for (const source of states.get(node)?.ariaSources ?? []) if (source.options) return source;
  return undefined;
}

export function statesOf(node: SceneNode): NodeStates {
  if (!states.has(node)) states.set(node, new NodeStates());
  return states.get(node)!;
}
