import { TransitionBehavior } from '../../behaviors/actions/transition.js';
import { toPairs } from '../../behaviors/shared/pairs.js';
import { Tag } from '../../data/tags/tag.js';
import { readParameters } from '../../markup/views/view-parameters.js';
import { View, type ViewPage, type ViewParameters } from '../../nodes/view.js';
import { instancesAround } from './checked-instance.js';
import { publishedBy } from './definitions.js';
import type { CheckedElement } from './checked-element.js';

function parameterMistake(view: CheckedElement, parameters: ViewParameters): string | undefined {
  const loadsContent = !!view.template || view.parsed.attributes.has('src');
  return readParameters(publishedBy(view), parameters, loadsContent)[1];
}

/**
 * The checker's substitute for a view's DOM binding. The content of every view is present from the
 * start, so that all of it is checked.
 */
export function pageOfView(element: CheckedElement): ViewPage {
  let group = element.parentElement;
  while (group?.matches('cgi-repeat, cgi-include')) group = group.parentElement;
  return {
    group,
    motion: false,
    unloaded: false,
    contains: () => false,
    first: (views) =>
      element.page.elements.find(({ object }) => views.includes(object as View))?.object as View,
    load(parameters) {
      const message = parameterMistake(element, parameters);
      if (message) element.report({ code: 'bad-value', message });
    },
    unload() {},
    pose() {},
    dispatch() {},
  };
}

/** Finds transitions with wrong parameters, which a page reports only when the transition runs. */
export function checkTransitions(elements: readonly CheckedElement[]): void {
  const views = elements.filter(({ object }) => object instanceof View);
  for (const element of elements) {
    const { object } = element;
    if (
      !(object instanceof TransitionBehavior) ||
      object.fault ||
      object.props.close ||
      element.unknownAttributes.size
    )
      continue;
    const parameters = Object.fromEntries(toPairs(object.props.parameters) as [string, string][]);
    const mistakes = views
      .filter((view) => (view.object as View).props.name === object.props.view)
      .map((view) => parameterMistake(view, parameters));
    if (!mistakes.length || !mistakes.every(Boolean)) continue;
    const message = `the view "${object.props.view}" would not open: ${mistakes[0]}`;
    element.reportAt('parameters', { code: 'bad-value', message });
  }
}

/** The checker loads all views at once. On a page, two views that declare the same tag may never be open together. */
export function allowTagsInSeparateViews(elements: readonly CheckedElement[]): void {
  const viewsByTag = new Map<string | undefined, Set<CheckedElement | undefined>>();
  for (const element of elements) {
    const { object } = element;
    if (!(object instanceof Tag)) continue;
    const view = instancesAround(element).find(({ templateOwner }) =>
      templateOwner.matches('cgi-view'),
    )?.templateOwner;
    const views = viewsByTag.get(object.fullName) ?? new Set();
    if (view && !views.has(view) && !views.has(undefined)) object.setFault('(name)', undefined);
    views.add(view);
    viewsByTag.set(object.fullName, views);
  }
}
