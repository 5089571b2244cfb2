import {
  type Courier,
  deliverInOrder,
  limitCycles,
  routeOf,
  type Step,
  twoPassRoute,
} from '../../core/dispatch.js';
import { SceneEvent } from '../../core/event.js';
import { SceneNode } from '../../core/node.js';
import type { Binding } from './binding.js';
import { bindingOf } from './bound.js';
import { flush } from './reconcile.js';

/** A DOM event `cgi-NAME`, as page listeners get it. */
export type SceneDomEvent<Detail = unknown> = CustomEvent<Detail> &
  Pick<SceneEvent, 'name' | 'strategy' | 'node' | 'reply'>;

/** Consecutive steps that share an element and a phase. */
interface Stop {
  readonly element: Element;
  readonly capture: boolean;
  readonly steps: Step[];
}

/** Chromium silently calls no listener once about 44 DOM events are nested. */
const DEEPEST_DOM_EVENT = 32;

/** How many of our DOM events are under way, and how many of those are with a behavior now. */
let underWay = 0;
let withBehaviors = 0;

const ourEvents = new WeakSet<Event>();
const outsideEvents = new WeakMap<Event, { root: EventTarget | null; disarm: () => void }>();
const heardNames = new WeakMap<Node, Set<string>>();

/** A node with no element of its own uses its nearest ancestor's. */
const elementOf = (node: SceneNode) => (node.surroundings as Binding).element;

/** Carries an event as a real DOM event, so that behaviors and page listeners share one order. */
export const deliverThroughDom: Courier = (event, steps) => {
  if (underWay >= DEEPEST_DOM_EVENT) {
    // Behaviors can go on without the DOM. A run through page listeners can't, so it is refused.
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

/** Lets DOM events that the page dispatches reach behaviors. */
export function listenForOutsideEvents(element: Element, name: string): void {
  // The root comes before the scene, so it can still add listeners that the scene will run.
  const root = element.getRootNode();
  const names = heardNames.get(root) ?? new Set();
  if (!names.has(name)) root.addEventListener(`cgi-${name}`, armOutsideEvent, true);
  heardNames.set(root, names.add(name));
}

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

function armOutsideEvent(domEvent: Event): void {
  const armed = outsideEvents.get(domEvent);
  if (ourEvents.has(domEvent) || (armed && armed.root !== domEvent.currentTarget)) return;
  armed?.disarm();
  flush();
  const parts = domEvent.composedPath().map((target) => bindingOf(target)?.part);
  const node = parts.find((part): part is SceneNode => part instanceof SceneNode && part.live);
  if (!node) return;
  const strategy = domEvent.bubbles ? 'bubble' : 'direct';
  const event = new SceneEvent(
    domEvent.type.slice(4),
    node,
    strategy,
    (domEvent as CustomEvent).detail,
  );
  const stops = stopsOf(domEvent.bubbles ? twoPassRoute(event) : routeOf(event));
  const disarm = arm(domEvent, event, stops, (deliver) =>
    limitCycles(event, deliver, DEEPEST_DOM_EVENT),
  );
  outsideEvents.set(domEvent, { root: domEvent.currentTarget, disarm });
  // Nothing tells a listener that a dispatch is over, but by then it is.
  queueMicrotask(disarm);
}

/** Ties the two events together, and adds each stop as a listener, after the page's own. */
function arm(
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
      event.stopPropagation();
      Event.prototype.stopPropagation.call(domEvent);
    },
    stopImmediatePropagation() {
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

function stopsOf(steps: readonly Step[]): Stop[] {
  const stops: Stop[] = [];
  for (const step of steps) {
    const element = elementOf(step.node);
    const last = stops.at(-1);
    if (last?.element === element && last.capture === step.capture) last.steps.push(step);
    else stops.push({ element, capture: step.capture, steps: [step] });
  }
  return stops;
}
