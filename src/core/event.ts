import type { SceneNode } from './node.js';

export const STRATEGIES = ['direct', 'bubble', 'tunnel', 'broadcast'] as const;
export type Strategy = (typeof STRATEGIES)[number];

export interface DispatchOptions {
  readonly strategy?: Strategy;
  readonly detail?: unknown;
}

export interface DispatchResult {
  readonly stopped: boolean;
  /** What listeners passed to `reply`, in order. */
  readonly replies: unknown[];
}

/** An event on its way through the tree. */
export class SceneEvent<Detail = unknown> {
  /** @internal */
  readonly replies: unknown[] = [];
  /** @internal Each HTML element gets its own copy of a DOM event. All copies share this object. */
  identity: object = this;
  stopped = false;
  /** @internal */
  stoppedImmediately = false;

  constructor(
    readonly name: string,
    /** The node that the event was sent to. */
    readonly node: SceneNode,
    readonly strategy: Strategy,
    readonly detail: Detail,
  ) {}

  /** Returns data to the sender of the event. */
  reply(data: unknown): void {
    this.replies.push(data);
  }

  /** The other behaviors of the current node still receive the event, but no further node does. */
  stopPropagation(): void {
    this.stopped = true;
  }

  stopImmediatePropagation(): void {
    this.stopped = this.stoppedImmediately = true;
  }
}
