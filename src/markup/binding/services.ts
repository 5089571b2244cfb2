import { type Context, ContextEvent } from '@lit/context';
import type { Service } from '../../core/host.js';

interface Provided {
  value?: unknown;
  unsubscribe?: (() => void) | undefined;
}

const consumers = new Set<Services>();

/**
 * Makes all consumers request their services again, because a provider has appeared. Lit's
 * `ContextRoot` does the same, but keeps a record of every element whose request had no provider,
 * which is nearly all of ours.
 */
export function providerAppeared(): void {
  for (const consumer of consumers) consumer.onChange();
}

/**
 * The services that one element has received through @lit/context. Each service is its own context
 * key.
 */
export class Services {
  readonly #provided = new Map<unknown, Provided>();

  constructor(
    readonly element: Element,
    readonly onChange: () => void,
  ) {}

  get<T>(service: Service<T>): T | undefined {
    const known = this.#provided.get(service);
    if (known) return known.value as T | undefined;
    const entry: Provided = {};
    const receive = (value: unknown, unsubscribe?: () => void) => {
      if (entry.unsubscribe !== unsubscribe) entry.unsubscribe?.();
      Object.assign(entry, { value, unsubscribe });
      if (this.#provided.get(service) === entry) this.onChange();
    };
    this.element.dispatchEvent(
      new ContextEvent(service as Context<Service<T>, unknown>, this.element, receive, true),
    );
    this.#provided.set(service, entry);
    // A disconnected element gets no further callback, so it would never be removed from
    // `consumers`.
    if (this.element.isConnected) consumers.add(this);
    return entry.value as T | undefined;
  }

  forget(): void {
    for (const { unsubscribe } of this.#provided.values()) unsubscribe?.();
    this.#provided.clear();
    consumers.delete(this);
  }
}
