import { DispatchBehavior } from '../../../behaviors/actions/dispatch.js';
import { StopEventBehavior } from '../../../behaviors/actions/stop-event.js';
import { EventHandlerBehavior } from '../../../behaviors/control/event-handler.js';
import { GoToBehavior } from '../../../behaviors/states/go-to.js';
import { SendValueBehavior } from '../../../behaviors/value/send-value.js';
import { Behavior } from '../../../core/behavior.js';
import { routeOf } from '../../../core/dispatch.js';
import { SceneEvent } from '../../../core/event.js';
import type { CoreObject } from '../../../core/core-object.js';
import { quote } from '../../../core/problem.js';
import { didYouMean } from '../../../core/suggest.js';
import { ControlNode } from '../../../kit/control/control-node.js';
import { ScrollArea } from '../../../nodes/scroll-area.js';
import { eventNames, type InputProperty, whyEventNeverComes } from '../../events.js';
import type { CheckedElement } from '../checked-element.js';
import { CheckedHtmlNode } from '../html-node.js';

/** Finds handlers that wait for an event which will not come. */
export function checkEvents(elements: readonly CheckedElement[]): void {
  const sentNames = new Set(
    elements
      .map(({ object }) => object)
      .filter((object) => object instanceof DispatchBehavior || object instanceof SendValueBehavior)
      .map(({ props }) => props.event)
      .filter((event) => event !== undefined),
  );
  const knownNames = new Set([...eventNames(), ...sentNames]);
  const nodesByProperty = {
    touchable: nodesWith('touchable', elements),
    drag: nodesWith('drag', elements),
  };
  for (const element of elements) {
    const { object } = element;
    if (!(object instanceof EventHandlerBehavior || object instanceof GoToBehavior)) continue;
    const { event } = object.props;
    if (!event || !object.live || object.fault) continue;
    const hint = knownNames.has(event) ? '' : didYouMean(event, knownNames);
    if (hint)
      element.report({
        code: 'misspelt-event',
        message: `event: nothing here sends ${quote(event)}.${hint}`,
      });
    const { node } = object;
    // An HTML element takes input as it is, and receives the events of the scenes inside it.
    if (node instanceof CheckedHtmlNode || element.page.isIncomplete || sentNames.has(event))
      continue;
    const reason = whyEventNeverComes(event, node, node.host as CheckedElement, (name) =>
      nodesByProperty[name].has(node),
    );
    if (reason) element.report({ code: 'untouchable', message: `event: ${reason}` });
  }
}

/** The nodes on which a property is set, or may be set later, and their ancestors. */
function nodesWith(property: InputProperty, elements: readonly CheckedElement[]): Set<CoreObject> {
  const nodes = new Set<CoreObject>();
  const add = (node: CoreObject | undefined) => {
    for (; node && !nodes.has(node); node = node.owner) nodes.add(node);
  };
  for (const { object, unknownAttributes } of elements) {
    if (unknownAttributes.has(property) || object?.authored[property]) add(object);
    else if (property === 'touchable' && (unknownAttributes.has('opens') || object?.authored.opens))
      add(object);
    else if (
      (object instanceof ControlNode || object instanceof ScrollArea) &&
      property === 'touchable'
    )
      add(object);
    else if (object instanceof Behavior && object.authored.property === property)
      add((object.authored.target ?? object.node) as CoreObject);
  }
  return nodes;
}

/**
 * Finds cycles of events that no condition can interrupt. A page detects such a cycle only when the
 * event is sent.
 */
export function checkEventCycles(elements: readonly CheckedElement[]): void {
  const done = new Set<DispatchBehavior>();
  const path = new Map<DispatchBehavior, DispatchBehavior[]>();
  for (const { object } of elements) {
    // No recursion, since a chain of events can be as long as the page.
    const stack = object instanceof DispatchBehavior && !done.has(object) ? [object] : [];
    while (stack.length) {
      const action = stack.at(-1)!;
      if (!path.has(action)) path.set(action, alwaysTriggeredBy(action));
      const next = path.get(action)!.pop();
      if (!next) {
        done.add(stack.pop()!);
        path.delete(action);
      } else if (path.has(next)) {
        const message = `event: ${quote(next.props.event)} triggers this action again, without end. Break the cycle.`;
        next.nearestHost?.report?.({ code: 'cycle', message });
      } else if (!done.has(next)) stack.push(next);
    }
  }
}

function alwaysTriggeredBy(action: DispatchBehavior): DispatchBehavior[] {
  const { event, strategy, target = action.node } = action.props;
  if (!action.isReliable || !event || !target) return [];
  const handlers = routeOf(new SceneEvent(event, target, strategy, undefined))
    .flatMap(({ behaviors }) => behaviors)
    .filter((behavior) => behavior instanceof EventHandlerBehavior);
  if (handlers.some(mayStop)) return [];
  return handlers
    .filter(({ children }) => !children.some((child) => child.hasRole('condition')))
    .flatMap(({ children }) => children.filter((child) => child instanceof DispatchBehavior));
}

const mayStop = (behavior: Behavior): boolean =>
  behavior instanceof StopEventBehavior || behavior.children.some(mayStop);
