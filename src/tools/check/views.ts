import { TransitionBehavior } from '../../behaviors/actions/transition.js';
import { toPairs } from '../../behaviors/shared/pairs.js';
import { Invalid } from '../../core/convert.js';
import { quote } from '../../core/problem.js';
import { didYouMean } from '../../core/suggest.js';
import { Tag } from '../../data/tags/tag.js';
import { isAddress, parseAddress } from '../../markup/views/address.js';
import { isForeignElement, readParameters, titleOf } from '../../markup/views/view-parameters.js';
import { missingView } from '../../nodes/view-registry.js';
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

/** Finds the mistakes in transitions, `opens`, links and titles, most of which a page reports only when a view opens. */
export function checkViewLinks(elements: readonly CheckedElement[]): void {
  const views = elements.filter(({ object }) => object instanceof View);
  for (const view of views) {
    const object = view.object as View;
    const outerNames = view.instance?.scope;
    if (object.props.popup) titleOf(object, publishedBy(view), undefined, outerNames);
  }
  for (const element of elements) {
    const { object, unknownAttributes } = element;
    if (object instanceof TransitionBehavior) {
      const { view, close, parameters } = object.props;
      if (!object.fault && !close && !unknownAttributes.size)
        checkParameters(element, named(views, view), parameters);
    } else if (element.hasAttribute('opens')) checkOpener(element, views);
    else if (element.matches('a')) checkAddressLink(element, views);
  }
}

const named = (views: readonly CheckedElement[], name: string | undefined): CheckedElement[] =>
  views.filter(({ object }) => (object as View).props.name === name);

function checkOpener(element: CheckedElement, views: readonly CheckedElement[]): void {
  const name = element.getAttribute('opens')!.trim();
  if (!name || element.unknownAttributes.has('opens')) return;
  if (!element.object && isForeignElement(element)) return;
  const targets = named(views, name);
  if (!targets.length) element.reportAt('opens', missingView(name)!);
  else if (!element.unknownAttributes.has('parameters'))
    checkParameters(element, targets, element.getAttribute('parameters') ?? '');
}

function checkParameters(
  element: CheckedElement,
  views: readonly CheckedElement[],
  text: string,
): void {
  const pairs = toPairs(text);
  const message =
    pairs instanceof Invalid
      ? `parameters: ${pairs.reason}`
      : whyNoneOpens(views, Object.fromEntries(pairs));
  if (message) element.reportAt('parameters', { code: 'bad-value', message });
}

function checkAddressLink(element: CheckedElement, views: readonly CheckedElement[]): void {
  const href = element.getAttribute('href') ?? '';
  const routed = views.filter(({ object }) => (object as View).props.route);
  // With no routed view, the address belongs to the app's own router.
  if (!routed.length || !isAddress(href) || element.unknownAttributes.has('href')) return;
  const segments = parseAddress(href);
  if (segments instanceof Invalid)
    return element.reportAt('href', { code: 'bad-value', message: `href: ${segments.reason}` });
  for (const { name, parameters } of segments) {
    const targets = named(routed, name);
    const message = whyNoneOpens(targets, parameters);
    if (message) element.reportAt('href', { code: 'bad-value', message });
    if (targets.length) continue;
    const hint = didYouMean(
      name,
      routed.map((view) => view.getAttribute('name') ?? ''),
    );
    const missing = `href: there is no view ${quote(name)} with "route".${hint}`;
    element.reportAt('href', { code: 'broken-reference', message: missing });
  }
}

/** @param views Views of one name, of which a page takes the nearest. */
function whyNoneOpens(
  views: readonly CheckedElement[],
  parameters: ViewParameters,
): string | undefined {
  const mistakes = views.map((view) => parameterMistake(view, parameters));
  if (!mistakes.length || !mistakes.every(Boolean)) return undefined;
  return `the view "${(views[0]!.object as View).props.name}" would not open: ${mistakes[0]}`;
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
