import { markForUpdate } from '../../core/lifecycle.js';
import type { CoreObject } from '../../core/core-object.js';
import type { Binding } from './binding.js';
import { composedParent } from './composed-tree.js';

/**
 * Finds the new parent of each moved binding, then updates the children of every object that gained
 * or lost one. Returns further bindings that turn out to need placing.
 */
export function arrange(
  moved: readonly Binding[],
  onPlaced: (binding: Binding) => void,
): Binding[] {
  const owners = new Set<Binding | undefined>();
  const appendedObjects: [owner: CoreObject, object: CoreObject][] = [];
  for (const binding of moved) {
    const former = binding.parent;
    binding.place();
    const { parent, object, element } = binding;
    // The HTML parser adds siblings one at a time. Collecting all of them each time would take
    // quadratic time.
    const appended =
      !former &&
      parent?.element.lastElementChild === element &&
      composedParent(element) === parent.element;
    if (appended && object && parent.object?.live) appendedObjects.push([parent.object, object]);
    else owners.add(former).add(parent);
    owners.add(binding);
    onPlaced(binding);
    if (object) markForUpdate(object);
  }
  // All removals come before any addition, because a parent and its child may have swapped places.
  for (const owner of owners)
    owner?.object?.setChildObjects(
      owner.object.childObjects.filter(
        (object) => !isFromMarkup(object) || object.host.parent === owner,
      ),
    );
  for (const [owner, object] of appendedObjects) owner.append(object);
  return [...owners].flatMap((owner) =>
    owner?.object ? setChildrenFromMarkup(owner, owner.object) : [],
  );
}

const isFromMarkup = (object: CoreObject): object is CoreObject & { host: Binding } =>
  !!object.host && 'nesting' in object.host;

/**
 * Sets an object's children from the markup. Returns the nested bindings that were placed before
 * their owner was defined, or before it changed its type.
 */
function setChildrenFromMarkup(owner: Binding, object: CoreObject): Binding[] {
  const nested = owner.nested();
  const fromMarkup = nested
    .filter((binding) => binding.parent === owner)
    .map((binding) => binding.object)
    .filter((inner) => inner !== undefined);
  const fromProgram = object.childObjects.filter((inner) => !isFromMarkup(inner));
  object.setChildObjects([...fromProgram, ...fromMarkup]);
  return nested.filter((binding) => binding.parent !== owner || binding.outdated?.());
}
