// The elements that lead to a view: by `opens`, by a transition on a click, or by a link to an address.
import { TransitionBehavior } from '../../behaviors/actions/transition.js';
import { EventHandlerBehavior } from '../../behaviors/control/event-handler.js';
import { toPairs } from '../../behaviors/shared/pairs.js';
import { lineageOf } from '../../core/ancestors.js';
import { Invalid } from '../../core/convert.js';
import { beforeFaultReports } from '../../core/faults.js';
import type { Problem } from '../../core/problem.js';
import { controlOf, isEnabled } from '../../input/areas.js';
import { findView, missingView, viewGroups } from '../../nodes/view-registry.js';
import type { View, ViewParameters } from '../../nodes/view.js';
import { bindingOf, linkHooks } from '../binding/binding-map.js';
import { composedParent, hostOf } from '../binding/composed-tree.js';
import { reportMistake } from '../binding/errors.js';
import { flush, markAllMoved } from '../binding/reconcile.js';
import type { SceneDomEvent } from '../events/dom-events.js';
import { ElementNode } from '../html/element-node.js';
import { StageBinding } from '../stage/stage-binding.js';
import { formatSegment, parseAddress, type Segment } from './address.js';
import { INTERACTIVE, isControl, LinkMarks } from './link-marks.js';
import { nodeOf, sceneNodeOf } from './popup-placement.js';
import { isShown, segmentOf } from './router.js';
import { isForeignElement } from './view-parameters.js';

const LINKS = '[opens], a[href^="#/"], cgi-behavior[type="transition" i]';
const PRESS_EVENTS = ['click', 'long-click', 'pressed', 'touch'];

interface Link extends Segment {
  /** The element that the operator presses. */
  readonly element: HTMLElement;
  readonly isOpener: boolean;
}

/** The possible links that a search of the document misses: those in shadow roots, and those with `opens` as a property. */
const announced = new Set<Element>();
const marks = new Map<HTMLElement, LinkMarks>();
const reported = new WeakMap<Element, string>();
let observer: MutationObserver | undefined;
let isScheduled = false;

export function startLinks(): void {
  if (!globalThis.document) return;
  linkHooks.openerChanged = announce;
  linkHooks.templateCopied = (copy) => copy.querySelectorAll(LINKS).forEach(announce);
  // On the window, so that the element's own behaviors and listeners run before its screen may unload.
  addEventListener('click', onClick);
  addEventListener('cgi-click', onNodeClick as EventListener);
  markAllMoved(({ element }) => element.hasAttribute('opens'));
}

/** Schedules an update of all links. While the page has views, links that are added later are found too. */
export function viewsChanged(): void {
  if (isScheduled) return;
  isScheduled = true;
  queueMicrotask(updateLinks);
}

/** The element on the page that opens a view with just these parameters, if there is one. */
export function linkTo(view: View, parameters: ViewParameters): HTMLElement | undefined {
  const wanted = formatSegment({ name: view.props.name ?? '', parameters });
  return allLinks().find((link) => formatSegment(link) === wanted)?.element;
}

function announce(element: Element): void {
  announced.add(element);
  viewsChanged();
}

function updateLinks(): void {
  flush();
  isScheduled = false;
  observeWhileViewsExist();
  const links = new Map(allLinks().map((link) => [link.element, link]));
  for (const [element, mark] of marks) {
    if (links.has(element)) continue;
    mark.remove();
    marks.delete(element);
  }
  for (const link of links.values()) {
    const { element, isOpener } = link;
    const view = viewOf(link);
    const isPopup = !!view?.props.popup;
    const isCurrent =
      !!view && !isPopup && isShown(view) && formatSegment(segmentOf(view)) === formatSegment(link);
    if (!marks.has(element)) marks.set(element, new LinkMarks(element, () => open(element)));
    marks.get(element)!.update({ name: link.name, isOpener, isPopup, isCurrent });
    if (isOpener && !view) beforeFaultReports(() => checkOpener(element, { isPrecheck: true }));
  }
}

function observeWhileViewsExist(): void {
  observer ??= new MutationObserver((records) => {
    const mayChangeLinks = ({ type, addedNodes, removedNodes }: MutationRecord) =>
      type === 'attributes' || [...addedNodes, ...removedNodes].some(holdsLink);
    if (records.some(mayChangeLinks)) viewsChanged();
  });
  const attributeFilter = ['opens', 'parameters', 'href', 'view'];
  if (viewGroups.size)
    observer.observe(document, { subtree: true, childList: true, attributeFilter });
  else observer.disconnect();
}

const holdsLink = (node: Node): boolean =>
  node instanceof Element &&
  (node.matches(LINKS) || !!node.querySelector(LINKS) || !!node.shadowRoot?.querySelector(LINKS));

function allLinks(): Link[] {
  for (const element of announced) if (!element.isConnected) announced.delete(element);
  const candidates = new Set([...announced, ...document.querySelectorAll(LINKS)]);
  return [...candidates].flatMap((element) => linkOf(element as HTMLElement) ?? []);
}

function linkOf(element: HTMLElement): Link | undefined {
  const object = bindingOf(element)?.object;
  if (object instanceof TransitionBehavior) return linkOfTransition(element, object);
  const name = settingOf(element, 'opens');
  if (name) {
    const pairs = toPairs(settingOf(element, 'parameters'));
    if (pairs instanceof Invalid) beforeFaultReports(() => checkOpener(element));
    return { element, name, parameters: toParameters(pairs), isOpener: true };
  }
  const address = element instanceof HTMLAnchorElement && parseAddress(element.hash);
  const last = Array.isArray(address) ? address.at(-1) : undefined;
  return last && { ...last, element, isOpener: false };
}

function linkOfTransition(
  behavior: Element,
  { props, parent }: TransitionBehavior,
): Link | undefined {
  const isOnClick = parent instanceof EventHandlerBehavior && parent.props.event === 'click';
  if (!isOnClick || props.close || !props.view) return undefined;
  let element = composedParent(behavior);
  while (element?.matches('cgi-behavior, slot')) element = composedParent(element);
  if (!(element instanceof HTMLElement) || settingOf(element, 'opens')) return undefined;
  return {
    element,
    name: props.view,
    parameters: toParameters(toPairs(props.parameters)),
    isOpener: false,
  };
}

const toParameters = (pairs: [string, string][] | Invalid): ViewParameters =>
  pairs instanceof Invalid ? {} : Object.fromEntries(pairs);

/** A node's property may come from a script or a chain. Other elements have only the attribute. */
function settingOf(element: Element, name: 'opens' | 'parameters'): string {
  const node = nodeOf(element);
  if (!node && isForeignElement(element)) return '';
  const isProperty = node && name in node.schema;
  return (isProperty ? node.props[name] : element.getAttribute(name)?.trim()) ?? '';
}

function viewOf({ element, name }: Pick<Link, 'element' | 'name'>): View | undefined {
  const containers: unknown[] = lineageOf(sceneNodeOf(element));
  for (let node: Node | null | undefined = element; node; node = node.parentNode ?? hostOf(node))
    containers.push(node);
  return findView(name, containers);
}

/** Reports a mistake in `opens` or `parameters`, once. Returns the view if there is no mistake. */
function checkOpener(element: HTMLElement, { isPrecheck = false } = {}): View | undefined {
  const name = settingOf(element, 'opens');
  if (!name || !element.isConnected) return undefined;
  const pairs = toPairs(settingOf(element, 'parameters'));
  const view = viewOf({ element, name });
  let problem: Problem | undefined = view ? undefined : missingView(name, { isPrecheck });
  if (pairs instanceof Invalid)
    problem = { code: 'bad-value', message: `parameters: ${pairs.reason}` };
  if (!problem) return view;
  if (reported.get(element) !== problem.message) reportMistake(element, problem);
  reported.set(element, problem.message);
  return undefined;
}

function open(element: HTMLElement): void {
  flush();
  const node = nodeOf(element);
  if (node && !isEnabled(node)) return;
  const view = checkOpener(element);
  view?.open({ parameters: linkOf(element)?.parameters ?? {}, beside: element });
}

/** A click on a control, or on a button inside an opener, belongs to that control or button. */
function onClick(event: MouseEvent): void {
  if (event.defaultPrevented) return;
  for (const element of event.composedPath()) {
    if (!(element instanceof HTMLElement)) continue;
    if (isControl(element) || sceneNodeOf(element)) return;
    if (element.localName === 'cgi-scene' && element.matches(':focus-within')) return;
    if (settingOf(element, 'opens')) {
      if (element.matches('a, button')) event.preventDefault();
      return open(element);
    }
    if (element.matches(`${INTERACTIVE}, dialog`) || isHandMadeControl(element)) return;
  }
}

/** Whether behaviors act on a press of the element. Inside a button, they belong to the whole button. */
function isHandMadeControl(element: HTMLElement): boolean {
  const node = nodeOf(element) ?? ElementNode.existing(element);
  if (!node || element.closest('button')) return false;
  return node.props.touchable || PRESS_EVENTS.some((name) => node.listenedEvents?.has(name));
}

/** Scenes and `<cgi-button>` send their clicks as events of nodes, once any hold or confirmation is over. */
function onNodeClick({ node }: SceneDomEvent): void {
  // A touchable node inside an opener keeps its click, which may be a command.
  const clicked = !node || node.kind === 'control' ? node : controlOf(node);
  // An instrument that stands alone is opened by the browser's own click.
  if (clicked?.host instanceof StageBinding && !clicked.parent) return;
  const element = clicked?.props.opens && clicked.host?.element;
  if (element) open(element as HTMLElement);
}
