import {
  type EventDispatcher,
  deliverInOrder,
  limitCycles,
  type RouteStep,
} from '../../core/dispatch.js';
import type { SceneEvent } from '../../core/event.js';
import type { SceneNode } from '../../core/node.js';
import { probe } from '../../core/probe.js';
import type { Binding } from '../binding/binding.js';

/** A DOM event `cgi-NAME`, as page listeners get it. */
export type SceneDomEvent<Detail = unknown> = CustomEvent<Detail> &
  Pick<SceneEvent, 'name' | 'strategy' | 'node' | 'reply'>;

/** The steps of a route that share an element and a phase, and so share one DOM listener. */
interface ListenerGroup {
  readonly element: Element;
  readonly capture: boolean;
  readonly steps: RouteStep[];
}

/** Chromium silently calls no listener once about 44 DOM events are nested. */
export const MAX_DOM_EVENT_DEPTH = 32;

/**
 * The number of nested DOM events that the library is dispatching, and how many of them are running
 * a behavior now.
 */
let depth = 0;
let depthInBehaviors = 0;

export const libraryEvents = new WeakSet<Event>();

/** A node with no element of its own uses the element of its nearest ancestor. */
const elementOf = (node: SceneNode) => (node.nearestHost as Binding).element;

/**
 * Delivers an event as a real DOM event, so that behaviors and page listeners run in one common
 * order.
 */
export const deliverThroughDom: EventDispatcher = (event, steps) => {
  probe.routed?.(event, steps);
  if (depth >= MAX_DOM_EVENT_DEPTH) {
    // At this depth, a chain of behaviors can continue without the DOM. A chain that includes page
    // listeners cannot, so it is reported as a cycle.
    if (depthInBehaviors === depth) return deliverInOrder(event, steps);
    return limitCycles(event, () => {}, MAX_DOM_EVENT_DEPTH);
  }
  const groups = groupSteps(steps);
  if (event.strategy !== 'broadcast') return fire(event, elementOf(event.node), groups);
  for (const group of groups) {
    if (event.stopped) return;
    if (group.element.isConnected) fire(event, group.element, [group]);
  }
};

function fire(event: SceneEvent, target: Element, groups: readonly ListenerGroup[]): void {
  const { name, detail, strategy } = event;
  const bubbles = strategy === 'bubble';
  const domEvent = new CustomEvent(`cgi-${name}`, {
    detail,
    bubbles,
    composed: bubbles || strategy === 'tunnel',
  });
  libraryEvents.add(domEvent);
  const detach = attachRoute(domEvent, event, groups, (deliver) => {
    depthInBehaviors++;
    deliver();
    depthInBehaviors--;
  });
  depth++;
  target.dispatchEvent(domEvent);
  depth--;
  detach();
}

/**
 * Links a DOM event to a scene event, and adds a temporary listener for each group, after the
 * page's own listeners. Returns a function that removes the listeners.
 */
export function attachRoute(
  domEvent: Event,
  event: SceneEvent,
  groups: readonly ListenerGroup[],
  run: (deliver: () => void) => void,
) {
  // A broadcast is many DOM events, and is never copied.
  if (event.strategy !== 'broadcast') event.identity = domEvent;
  Object.assign(domEvent, {
    name: event.name,
    strategy: event.strategy,
    node: event.node,
    reply: (data: unknown) => event.reply(data),
    stopPropagation() {
      probe.stopped?.(event, domEvent.currentTarget);
      event.stopPropagation();
      Event.prototype.stopPropagation.call(domEvent);
    },
    stopImmediatePropagation() {
      probe.stopped?.(event, domEvent.currentTarget);
      event.stopImmediatePropagation();
      Event.prototype.stopImmediatePropagation.call(domEvent);
    },
  });
  const removals = groups
    .filter(({ steps }) => steps.some(({ behaviors }) => behaviors.length))
    .map(({ element, capture, steps }) => {
      const listener = (received: Event) => {
        if (received !== domEvent) return;
        run(() => deliverInOrder(event, steps));
        if (event.stopped) Event.prototype.stopImmediatePropagation.call(domEvent);
      };
      element.addEventListener(domEvent.type, listener, capture);
      return () => element.removeEventListener(domEvent.type, listener, capture);
    });
  return () => removals.splice(0).forEach((remove) => remove());
}

export function groupSteps(steps: readonly RouteStep[]): ListenerGroup[] {
  const groups: ListenerGroup[] = [];
  const byPhase = [new Map<Element, ListenerGroup>(), new Map<Element, ListenerGroup>()] as const;
  for (const step of steps) {
    const { capture } = step;
    const element = elementOf(step.node);
    const groupsByElement = byPhase[capture ? 0 : 1];
    const group = groupsByElement.get(element) ?? { element, capture, steps: [] };
    if (!groupsByElement.has(element)) groups.push(group);
    groupsByElement.set(element, group);
    group.steps.push(step);
  }
  return groups;
}
