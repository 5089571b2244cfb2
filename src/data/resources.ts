import type { Cancel } from '../core/clock.js';
import type { Service } from '../core/host.js';
import { quote } from '../core/problem.js';
import { Registry } from '../core/registry.js';
import { didYouMean } from '../core/suggest.js';

/** An address to load from, a file's bytes or text, or a picture that is ready to draw. */
export type Resource = { readonly url: string } | Blob | string | CanvasImageSource;

export interface ResourceManager {
  /** Returns the resource with an id. After `undefined`, the next location is tried. */
  get(id: string, signal: AbortSignal): Resource | undefined | Promise<Resource | undefined>;
}

/** A place to search: a manager, and a prefix for each id. */
export interface ResourceLocation {
  readonly manager: string;
  readonly base: string;
}

const resourceManagers = new Registry<ResourceManager>();

const listeners = new Set<(id?: string) => void>();

/** Makes all users of a resource load it again. With no id, all resources are loaded again. */
export function resourceChanged(id?: string): void {
  for (const listener of [...listeners]) listener(id);
}

export function onResourceChanged(listener: (id?: string) => void): Cancel {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Makes a source of pictures and files available by name. */
export function defineResourceManager(name: string, manager: ResourceManager): void {
  resourceManagers.define(name, manager);
  resourceChanged();
}

class MemoryResources implements ResourceManager {
  readonly #resources = new Map<string, Resource>();

  get(id: string): Resource | undefined {
    return this.#resources.get(id);
  }

  set(id: string, resource: Resource): void {
    this.#resources.set(id, resource);
    resourceChanged(id);
  }

  delete(id: string): void {
    if (this.#resources.delete(id)) resourceChanged(id);
  }
}

/** The manager `memory`, which holds whatever a script puts in it. */
export const memoryResources = new MemoryResources();

defineResourceManager('url', { get: (url) => ({ url }) });
defineResourceManager('memory', memoryResources);

/** Whether a resource is a URL, and not the content itself. */
export const isAddress = (resource: Resource): resource is { url: string } =>
  typeof resource === 'object' && 'url' in resource;

const ABSOLUTE = /^([a-z][\w+.-]*:|\/)/i;

/** Finds resources by searching locations in order. */
export class Resources {
  #locations: readonly ResourceLocation[] = [];

  set locations(locations: readonly ResourceLocation[]) {
    if (JSON.stringify(locations) === JSON.stringify(this.#locations)) return;
    this.#locations = locations;
    resourceChanged();
  }

  /** Whether a search for `id` could arrive at `found`, with the prefix of some location. */
  mayFind(id: string, found: string): boolean {
    return found === id || this.#locations.some(({ base }) => base + id === found);
  }

  /**
   * Opens the first resource that is found. With a manager, only its locations are searched. The id with
   * no prefix is tried last. Rejects with the cause of the failure.
   */
  async open<T>(
    id: string,
    manager: string | undefined,
    signal: AbortSignal,
    open: (resource: Resource) => Promise<T>,
  ): Promise<T> {
    // Waits for locations that are parsed together with the request, even if they come later in the markup.
    await Promise.resolve();
    const searched = this.#locations.filter(
      (location) => (manager ?? location.manager) === location.manager,
    );
    const locations = [
      ...(ABSOLUTE.test(id) ? [] : searched),
      { manager: manager ?? 'url', base: '' },
    ];
    let cause: unknown = new Error('the resource was not found');
    for (const { manager: name, base } of locations) {
      signal.throwIfAborted();
      const resource = await managerNamed(name).get(base + id, signal);
      if (resource === undefined) continue;
      try {
        return await open(resource);
      } catch (error) {
        // A URL can only be tested by loading it, so a failure moves on to the next location.
        if (!isAddress(resource)) throw error;
        cause = error;
      }
    }
    throw cause;
  }
}

function managerNamed(name: string): ResourceManager {
  const manager = resourceManagers.get(name);
  if (manager) return manager;
  const hint = didYouMean(name, resourceManagers.entries.keys());
  throw new Error(`there is no resource manager ${quote(name)}.${hint}`.replace(/\.$/, ''));
}

export const resources = new Resources();

export const resourceService: Service<Resources> = { fallback: resources };
