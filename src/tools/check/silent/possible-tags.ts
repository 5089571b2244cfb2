import { TransitionBehavior } from '../../../behaviors/actions/transition.js';
import { toPairs } from '../../../behaviors/shared/pairs.js';
import { attributeName } from '../../../core/property.js';
import { parseHoles } from '../../../markup/templates/holes.js';
import { View } from '../../../nodes/view.js';
import type { Item } from '../item.js';
import type { Page } from '../page.js';

type Parameters = Map<string, string>;

const openings = new WeakMap<Page, Map<string | undefined, Parameters[]>>();

/** The tag that a property names or, in a faceplate, each that a transition's parameters make of it. */
export function possibleTags(item: Item, property: string): string[] {
  const attribute = attributeName(property);
  if (!item.unknown.has(attribute)) {
    const tag = item.part?.authored[property];
    return typeof tag === 'string' ? [tag] : [];
  }
  const view = item.copy?.maker.part;
  if (!(view instanceof View)) return [];
  // A tag that the faceplate declares for itself has no name yet.
  const declares = item.page.items.some(
    (other) => other.matches('cgi-tag, cgi-tag-group') && other.unknown.size,
  );
  if (declares) return [];
  const { value } = item.written.attributes.get(attribute)!;
  return (parametersIn(item.page).get(view.props.name) ?? []).flatMap((parameters) => {
    const fill = parseHoles(value, [...parameters.keys()]);
    return (typeof fill === 'function' && fill(parameters)) || [];
  });
}

/** By the name of the view that they open. */
function parametersIn(page: Page): Map<string | undefined, Parameters[]> {
  let byView = openings.get(page);
  if (byView) return byView;
  openings.set(page, (byView = new Map<string | undefined, Parameters[]>()));
  for (const { part, unknown } of page.items) {
    if (!(part instanceof TransitionBehavior) || part.fault || unknown.size) continue;
    const { view, parameters } = part.props;
    const given = new Map(toPairs(parameters) as [string, string][]);
    if (!byView.get(view)?.push(given)) byView.set(view, [given]);
  }
  return byView;
}
