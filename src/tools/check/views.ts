import { TransitionBehavior } from '../../behaviors/actions/transition.js';
import { toPairs } from '../../behaviors/shared/pairs.js';
import { Tag } from '../../data/tags/tag.js';
import { readParameters } from '../../markup/views/view-parameters.js';
import { View, type ViewPage, type ViewParameters } from '../../nodes/view.js';
import { copiesAround } from './copy.js';
import { publishedBy } from './definitions.js';
import type { Item } from './item.js';

function parameterMistake(view: Item, parameters: ViewParameters): string | undefined {
  const loadsContent = !!view.template || view.written.attributes.has('src');
  return readParameters(publishedBy(view), parameters, loadsContent)[1];
}

/** What a view has for a page. Its content is there from the start, so that all of it is checked. */
export function pageOfView(item: Item): ViewPage {
  let group = item.parentElement;
  while (group?.matches('cgi-repeat, cgi-include')) group = group.parentElement;
  return {
    group,
    motion: false,
    unloaded: false,
    contains: () => false,
    first: (views) =>
      item.page.items.find(({ part }) => views.includes(part as View))?.part as View,
    load(parameters) {
      const message = parameterMistake(item, parameters);
      if (message) item.report({ code: 'bad-value', message });
    },
    unload() {},
    pose() {},
    tell() {},
  };
}

/** A page finds wrong parameters only when the transition is taken. */
export function checkTransitions(items: readonly Item[]): void {
  const views = items.filter(({ part }) => part instanceof View);
  for (const item of items) {
    const { part } = item;
    if (
      !(part instanceof TransitionBehavior) ||
      part.fault ||
      part.props.close ||
      item.unknown.size
    )
      continue;
    const parameters = Object.fromEntries(toPairs(part.props.parameters) as [string, string][]);
    const mistakes = views
      .filter((view) => (view.part as View).props.name === part.props.view)
      .map((view) => parameterMistake(view, parameters));
    if (!mistakes.length || !mistakes.every(Boolean)) continue;
    const message = `the view "${part.props.view}" would not open: ${mistakes[0]}`;
    item.report({ code: 'bad-value', message }, undefined, item.positionOf('parameters'));
  }
}

/** Here all views are loaded at once. On a page, two that declare one tag need never meet. */
export function excuseTagsThatTakeTurns(items: readonly Item[]): void {
  const viewsByTag = new Map<string | undefined, Set<Item | undefined>>();
  for (const item of items) {
    const { part } = item;
    if (!(part instanceof Tag)) continue;
    const view = copiesAround(item).find(({ maker }) => maker.matches('cgi-view'))?.maker;
    const views = viewsByTag.get(part.fullName) ?? new Set();
    if (view && !views.has(view) && !views.has(undefined)) part.flag('(name)', undefined);
    viewsByTag.set(part.fullName, views.add(view));
  }
}
