import { ButtonElement } from '../../../components/button/button-element.js';
import { ControlNode } from '../../../kit/control/control-node.js';
import { sameNameMistake } from '../../../kit/control/parameter-controller.js';
import type { CheckedElement } from '../checked-element.js';

/** The recipe that holds a control's edits, if there is one. */
export function recipeOf(element: CheckedElement): CheckedElement | undefined {
  const { object } = element;
  if (!(object instanceof ControlNode) || object.props.immediate) return undefined;
  return object instanceof ButtonElement.kind ? undefined : element.closest('cgi-recipe');
}

/** Finds two parameters of one recipe that have the same name in files and messages. */
export function checkRecipes(elements: readonly CheckedElement[]): void {
  const recipes = new Map<CheckedElement, { tags: Set<string>; tagsByName: Map<string, string> }>();
  for (const element of elements) {
    const recipe = recipeOf(element);
    const tag = element.object?.authored.tag;
    if (!recipe || typeof tag !== 'string' || element.unknownAttributes.size) continue;
    const seen = recipes.get(recipe) ?? {
      tags: new Set<string>(),
      tagsByName: new Map<string, string>(),
    };
    recipes.set(recipe, seen);
    // The first control of a tag gives the name.
    if (seen.tags.has(tag)) continue;
    seen.tags.add(tag);
    const name = element.getAttribute('name')?.trim() || tag;
    const other = seen.tagsByName.get(name);
    seen.tagsByName.set(name, tag);
    if (other)
      recipe.reportAt('tag', { code: 'bad-value', message: sameNameMistake(name, other, tag) });
  }
}
