import { CoreObject } from '../core/core-object.js';
import type { PropsOf, Schema } from '../core/property.js';
import { type Resources, resourceService } from '../data/resources.js';
import { DescribingElement } from './describing-element.js';
import type { Binding } from './binding/binding.js';
import { precedes } from './binding/composed-tree.js';
import { StandaloneBinding } from './binding/typed-binding.js';

const properties = {
  /** The resource manager to ask. */
  manager: { type: 'string', default: 'url' },
  /** The prefix for each id, such as `pictures/night/`. */
  base: { type: 'string', default: '' },
} as const satisfies Schema;

const resourcesByLocation = new Map<SearchLocation, Resources>();

const elementOf = ({ host }: SearchLocation) => (host as Binding).element;

export class SearchLocation extends CoreObject<PropsOf<typeof properties>> {
  static override readonly meta = { properties };

  override init(): void {
    this.changed();
  }

  override rebind(): void {
    this.changed();
  }

  override changed(): void {
    const previous = resourcesByLocation.get(this);
    const resources = this.service(resourceService);
    resourcesByLocation.set(this, resources);
    if (previous && previous !== resources) updateLocations(previous);
    updateLocations(resources);
  }

  override dispose(): void {
    const resources = resourcesByLocation.get(this)!;
    resourcesByLocation.delete(this);
    updateLocations(resources);
  }
}

function updateLocations(resources: Resources): void {
  resources.locations = [...resourcesByLocation.keys()]
    .filter((location) => resourcesByLocation.get(location) === resources)
    .sort((a, b) => (precedes(elementOf(a), elementOf(b)) ? -1 : 1))
    .map(({ props: { manager, base } }) => ({
      manager,
      // Authors often omit the slash at the end of a folder.
      base: manager === 'url' && /[\w.]$/.test(base) ? `${base}/` : base,
    }));
}

/**
 * A place to search for pictures and files. Locations are tried in document order. If none has the
 * resource, its id is tried as a URL.
 *
 * @tag cgi-location
 */
export class LocationElement extends DescribingElement {
  /** @internal */
  static readonly kind = SearchLocation;
  /** @internal */
  readonly binding: Binding = new StandaloneBinding(this, SearchLocation);
}
