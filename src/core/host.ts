import { runAsAutomatic } from './operator-input.js';
import type { Problem } from './problem.js';

/** The key of something that a page provides to a subtree, such as the tag store. */
export interface Service<T> {
  /** The value that is used when the page provides none. */
  readonly fallback: T;
}

/**
 * The link from a core object to the page. Nested objects with no host of their own use it too.
 * Each element is the host of its core object. A program can set `scene.root.host` itself.
 */
export interface Host {
  /** @internal The element that describes the core object. */
  readonly element?: object;
  /** While this is false, faults are not reported. */
  readonly connected?: boolean;
  /** @internal The view that removed the element from the page, if a view did. */
  readonly unloadedBy?: Host | undefined;
  /** The language for numbers. */
  readonly lang?: string | undefined;
  /** False where the author's texts must stay as they are, as under `translate="no"`. */
  readonly translates?: boolean;
  /** Receives mistakes. Without this method, they go to `console.error`. */
  report?(problem: Problem, cause?: unknown): void;
  /** Whether markup inside the element, such as a repeat, has not created its core objects yet. */
  readonly incomplete?: boolean;
  service?<T>(service: Service<T>): T | undefined;
  /**
   * Called when a behavior starts to listen to an event, because the event may come from outside
   * the scene.
   */
  listen?(name: string, listener: object): void;
  /** @internal Called when a behavior treats its node as a control, which an HTML element then becomes. */
  makeControl?(): void;
}

/** The markup layer sets `dispatch`. Without a page, these events are dropped. */
export const pageEvents: { dispatch?(name: string, detail: object, host: Host | undefined): void } =
  {};

/**
 * Fires a DOM event about the plant, such as `cgi-alarm`. Its target is the host's element if that
 * is still connected, and otherwise the document.
 */
export function dispatchPageEvent(name: string, detail: object, host?: Host): void {
  runAsAutomatic(() => pageEvents.dispatch?.(name, detail, host));
}
