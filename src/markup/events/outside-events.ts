import { limitCycles, routeOf, twoPassRoute } from '../../core/dispatch.js';
import { SceneEvent } from '../../core/event.js';
import { SceneNode } from '../../core/node.js';
import { probe } from '../../core/probe.js';
import { bindingOf } from '../binding/binding-map.js';
import { flush } from '../binding/reconcile.js';
import { attachRoute, MAX_DOM_EVENT_DEPTH, libraryEvents, groupSteps } from './dom-events.js';

const outsideEvents = new WeakMap<Event, { root: EventTarget | null; detach: () => void }>();
const listenedNames = new WeakMap<Node, Set<string>>();

/** Lets DOM events that the page dispatches reach behaviors. */
export function listenForOutsideEvents(element: Element, name: string): void {
  // The root gets the event before the scene does, so listeners that are added then are still
  // called.
  const root = element.getRootNode();
  const names = listenedNames.get(root) ?? new Set();
  if (!names.has(name)) root.addEventListener(`cgi-${name}`, attachOutsideEvent, true);
  names.add(name);
  listenedNames.set(root, names);
}

function attachOutsideEvent(domEvent: Event): void {
  const attached = outsideEvents.get(domEvent);
  if (libraryEvents.has(domEvent) || (attached && attached.root !== domEvent.currentTarget)) return;
  attached?.detach();
  flush();
  const objects = domEvent.composedPath().map((target) => bindingOf(target)?.object);
  const node = objects.find(
    (object): object is SceneNode => object instanceof SceneNode && !!object.scene,
  );
  if (!node) return;
  const strategy = domEvent.bubbles ? 'bubble' : 'direct';
  const event = new SceneEvent(
    domEvent.type.slice(4),
    node,
    strategy,
    (domEvent as CustomEvent).detail,
  );
  const steps = domEvent.bubbles ? twoPassRoute(event) : routeOf(event);
  probe.routed?.(event, steps);
  const groups = groupSteps(steps);
  const detach = attachRoute(domEvent, event, groups, (deliver) =>
    limitCycles(event, deliver, MAX_DOM_EVENT_DEPTH),
  );
  outsideEvents.set(domEvent, { root: domEvent.currentTarget, detach });
  // A listener is not told when a dispatch ends, so the clean-up runs in a microtask.
  queueMicrotask(detach);
}
