import { touch } from '../../core/lifecycle.js';
import type { Part } from '../../core/part.js';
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
  const newcomers: [owner: Part, part: Part][] = [];
  for (const binding of moved) {
    const former = binding.parent;
    binding.place();
    const { parent, part, element } = binding;
    // The HTML parser adds siblings one at a time. Collecting all of them each time would take
    // quadratic time.
    const appended =
      !former &&
      parent?.element.lastElementChild === element &&
      composedParent(element) === parent.element;
    if (appended && part && parent.part?.live) newcomers.push([parent.part, part]);
    else owners.add(former).add(parent);
    owners.add(binding);
    onPlaced(binding);
    if (part) touch(part);
  }
  // All removals come before any addition, because a parent and its child may have swapped places.
  for (const owner of owners)
    owner?.part?.setParts(
      owner.part.parts.filter((part) => !isMarkup(part) || part.host.parent === owner),
    );
  for (const [owner, part] of newcomers) owner.append(part);
  return [...owners].flatMap((owner) => (owner?.part ? gather(owner, owner.part) : []));
}

const isMarkup = (part: Part): part is Part & { host: Binding } =>
  !!part.host && 'element' in part.host;

/**
 * Sets an object's children from the markup. Returns the nested bindings that were placed before
 * their owner was defined, or before it changed its type.
 */
function gather(owner: Binding, part: Part): Binding[] {
  const nested = owner.nested();
  const fromMarkup = nested.flatMap((binding) => (binding.parent === owner && binding.part) || []);
  const fromProgram = part.parts.filter((inner) => !isMarkup(inner));
  part.setParts([...fromProgram, ...fromMarkup]);
  return nested.filter((binding) => binding.parent !== owner || binding.outdated?.());
}
