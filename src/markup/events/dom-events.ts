import { type Courier, deliverInOrder, limitCycles, type Step } from '../../core/dispatch.js';
import type { SceneEvent } from '../../core/event.js';
import type { SceneNode } from '../../core/node.js';
import { probe } from '../../core/probe.js';
import type { Binding } from '../binding/binding.js';

/** A DOM event `cgi-NAME`, as page listeners get it. */
export type SceneDomEvent<Detail = unknown> = CustomEvent<Detail> &
  Pick<SceneEvent, 'name' | 'strategy' | 'node' | 'reply'>;

/** The steps of a route that share an element and a phase, and so share one DOM listener. */
interface Stop {
  readonly element: Element;
  readonly capture: boolean;
  readonly steps: Step[];
}

/** Chromium silently calls no listener once about 44 DOM events are nested. */
export const DEEPEST_DOM_EVENT = 32;

/**
 * How many of our DOM events are being dispatched, and how many of those are inside a behavior now.
 */
let underWay = 0;
let withBehaviors = 0;

export const ourEvents = new WeakSet<Event>();

/** A node with no element of its own uses the element of its nearest ancestor. */
const elementOf = (node: SceneNode) => (node.surroundings as Binding).element;

/**
 * Delivers an event as a real DOM event, so that behaviors and page listeners run in one common
 * order.
 */
export const deliverThroughDom: Courier = (event, steps) => {
  probe.routed?.(event, steps);
  if (underWay >= DEEPEST_DOM_EVENT) {
    // At this depth, a chain of behaviors can continue without the DOM. A chain that includes page
    // listeners cannot, so it is reported as a cycle.
    if (withBehaviors === underWay) return deliverInOrder(event, steps);
    return limitCycles(event, () => {}, DEEPEST_DOM_EVENT);
  }
  const stops = stopsOf(steps);
  if (event.strategy !== 'broadcast') return fire(event, elementOf(event.node), stops);
  for (const stop of stops) {
    if (event.stopped) return;
    if (stop.element.isConnected) fire(event, stop.element, [stop]);
  }
};

function fire(event: SceneEvent, target: Element, stops: readonly Stop[]): void {
  const { name, detail, strategy } = event;
  const bubbles = strategy === 'bubble';
  const domEvent = new CustomEvent(`cgi-${name}`, {
    detail,
    bubbles,
    composed: bubbles || strategy === 'tunnel',
  });
  ourEvents.add(domEvent);
  const disarm = arm(domEvent, event, stops, (deliver) => {
    withBehaviors++;
    deliver();
    withBehaviors--;
  });
  underWay++;
  target.dispatchEvent(domEvent);
  underWay--;
  disarm();
}

/**
 * Links a DOM event to a scene event, and adds a temporary listener for each group, after the
 * page's own listeners. Returns a function that removes the listeners.
 */
export function arm(
  domEvent: Event,
  event: SceneEvent,
  stops: readonly Stop[],
  run: (deliver: () => void) => void,
) {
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
  const removals = stops
    .filter(({ steps }) => steps.some(({ behaviors }) => behaviors.length))
    .map(({ element, capture, steps }) => {
      const listener = (heard: Event) => {
        if (heard !== domEvent) return;
        run(() => deliverInOrder(event, steps));
        if (event.stopped) Event.prototype.stopImmediatePropagation.call(domEvent);
      };
      element.addEventListener(domEvent.type, listener, capture);
      return () => element.removeEventListener(domEvent.type, listener, capture);
    });
  return () => removals.splice(0).forEach((remove) => remove());
}

export function stopsOf(steps: readonly Step[]): Stop[] {
  const stops: Stop[] = [];
  const byPhase = [new Map<Element, Stop>(), new Map<Element, Stop>()] as const;
  for (const step of steps) {
    const { capture } = step;
    const element = elementOf(step.node);
    const known = byPhase[capture ? 0 : 1];
    const stop = known.get(element) ?? { element, capture, steps: [] };
    if (!known.has(element)) stops.push(stop);
    known.set(element, stop);
    stop.steps.push(step);
  }
  return stops;
}
