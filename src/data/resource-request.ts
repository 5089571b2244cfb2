import { type Cancel, now, Timer } from '../core/clock.js';
import { SceneNode } from '../core/node.js';
import type { CoreObject } from '../core/core-object.js';
import { captureCause } from '../core/operator-input.js';
import { quote, messageOf } from '../core/problem.js';
import { captureDepth } from '../core/reentry.js';
import { settleAfter } from '../core/settled.js';
import { onResourceChanged, type Resource, resourceService } from './resources.js';

const LOAD_TIMEOUT = 30_000;
const FIRST_RETRY_DELAY = 1000;
const MAX_RETRY_DELAY = 15_000;

export interface ResourceDecoder<T> {
  /** Decodes a resource, or rejects with the reason why it cannot. */
  open(resource: Resource, signal: AbortSignal): Promise<T>;
  /** Called with the result, or with nothing after a failure. */
  done(result: T | undefined): void;
  /** Whether a resource that has loaded is loaded again when the search locations change. */
  readonly followsLocations: boolean;
  /** Whether a load that has failed is tried again until it succeeds. */
  readonly retries?: boolean;
}

/**
 * Loads one resource at a time for a core object. A new request cancels the previous request, and a failure
 * becomes the core object's fault.
 */
export class ResourceRequest<T> {
  /** The load that is under way, if any. */
  pending: Promise<void> | undefined;
  #abort: AbortController | undefined;
  #stopListening: Cancel | undefined;
  #retry: Timer | undefined;
  readonly #timeout = new Timer(() =>
    this.#abort?.abort(new Error(`no answer came in ${LOAD_TIMEOUT / 1000} s`)),
  );

  constructor(
    readonly object: CoreObject,
    readonly decoder: ResourceDecoder<T>,
  ) {}

  load(id: string, manager?: string): void {
    this.cancel();
    this.#attempt(id, manager, FIRST_RETRY_DELAY);
  }

  /** The fault of an earlier attempt stays, so that one cause is reported once. */
  #attempt(id: string, manager: string | undefined, retryDelay: number): void {
    const { object, decoder } = this;
    const abort = new AbortController();
    this.#abort = abort;
    const { signal } = abort;
    const atSameDepth = captureDepth();
    const withCause = captureCause();
    let loaded = false;
    const finish = (result: T | undefined, cause?: unknown) => {
      if (this.#abort !== abort) return;
      this.#timeout.stop();
      this.pending = undefined;
      loaded = result !== undefined;
      const reason = messageOf(cause);
      const message = `${quote(id)} could not be loaded: ${reason}.`.replace(/([.?])\.$/, '$1');
      object.setFault('(file)', loaded ? undefined : { code: 'load-failed', message });
      if (!loaded && decoder.retries) {
        const nextDelay = Math.min(MAX_RETRY_DELAY, 2 * retryDelay);
        this.#retry = new Timer(() => withCause(() => this.#attempt(id, manager, nextDelay)));
        this.#retry.start(now() + retryDelay);
      }
      withCause(() => decoder.done(result));
      const detail = { phase: loaded ? 'loaded' : 'failed', resource: id };
      const dispatch = () => object instanceof SceneNode && object.dispatch('resource', { detail });
      atSameDepth(dispatch, () =>
        object.report({ code: 'cycle', message: 'each load leads to another. Break the cycle.' }),
      );
    };
    const aborted = new Promise<never>((_, reject) => {
      signal.onabort = () => reject(signal.reason as Error);
    });
    const opened = object
      .service(resourceService)
      .open(id, manager, signal, (found) => decoder.open(found, signal));
    this.pending = Promise.race([opened, aborted]).then(finish, (cause) =>
      finish(undefined, cause),
    );
    this.keepWaiting();
    this.#stopListening?.();
    this.#stopListening = onResourceChanged((changed) => {
      const affected =
        changed === undefined
          ? decoder.followsLocations || !loaded
          : object.service(resourceService).mayFind(id, changed);
      if (affected) this.load(id, manager);
    });
    settleAfter(this.pending);
  }

  /** Restarts the timeout. Call this when a part of the resource has arrived. */
  keepWaiting(): void {
    this.#timeout.start(now() + LOAD_TIMEOUT);
  }

  cancel(): void {
    const abort = this.#abort;
    this.#abort = undefined;
    this.pending = undefined;
    abort?.abort();
    this.#retry?.stop();
    this.#timeout.stop();
    this.#stopListening?.();
    this.object.setFault('(file)', undefined);
  }
}
