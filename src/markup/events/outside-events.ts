import { limitCycles, routeOf, twoPassRoute } from '../../core/dispatch.js';
import { SceneEvent } from '../../core/event.js';
import { SceneNode } from '../../core/node.js';
import { probe } from '../../core/probe.js';
import { bindingOf } from '../binding/bound.js';
import { flush } from '../binding/reconcile.js';
import { arm, DEEPEST_DOM_EVENT, ourEvents, stopsOf } from './dom-events.js';

const outsideEvents = new WeakMap<Event, { root: EventTarget | null; disarm: () => void }>();
const heardNames = new WeakMap<Node, Set<string>>();

/** Lets DOM events that the page dispatches reach behaviors. */
export function listenForOutsideEvents(element: Element, name: string): void {
  // The root gets the event before the scene does, so listeners that are added then are still
  // called.
  const root = element.getRootNode();
  const names = heardNames.get(root) ?? new Set();
  if (!names.has(name)) root.addEventListener(`cgi-${name}`, armOutsideEvent, true);
  names.add(name);
  heardNames.set(root, names);
}

function armOutsideEvent(domEvent: Event): void {
  const armed = outsideEvents.get(domEvent);
  if (ourEvents.has(domEvent) || (armed && armed.root !== domEvent.currentTarget)) return;
  armed?.disarm();
  flush();
  const parts = domEvent.composedPath().map((target) => bindingOf(target)?.part);
  const node = parts.find((part): part is SceneNode => part instanceof SceneNode && !!part.scene);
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
  const stops = stopsOf(steps);
  const disarm = arm(domEvent, event, stops, (deliver) =>
    limitCycles(event, deliver, DEEPEST_DOM_EVENT),
  );
  outsideEvents.set(domEvent, { root: domEvent.currentTarget, disarm });
  // A listener is not told when a dispatch ends, so the clean-up runs in a microtask.
  queueMicrotask(disarm);
}
