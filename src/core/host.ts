import type { Problem } from './problem.js';

/** Names something that a page provides to a subtree, such as the tag store. */
export interface Service<T> {
  /** What is used where nothing else is provided. */
  readonly fallback: T;
}

/**
 * The surroundings of a part, and of the parts inside it that have no host of their own.
 * Each element is the host of its part. A program can set `scene.root.host` itself.
 */
export interface Host {
  /** While false, faults are held back. */
  readonly connected?: boolean;
  /** @internal The view that has taken it off the page, if one has. */
  readonly unloadedBy?: Host | undefined;
  /** The language for numbers. */
  readonly lang?: string | undefined;
  /** Takes mistakes, which otherwise go to `console.error`. */
  report?(problem: Problem, cause?: unknown): void;
  /** Whether markup in it, such as a repeat, has yet to give the parts that it stands for. */
  readonly incomplete?: boolean;
  service?<T>(service: Service<T>): T | undefined;
  /** Learns that a behavior hears an event, in case that may come from outside the scene. */
  listen?(name: string): void;
}
