import { DispatchBehavior } from '../../../behaviors/actions/dispatch.js';
import { StopEventBehavior } from '../../../behaviors/actions/stop-event.js';
import { EventHandlerBehavior } from '../../../behaviors/control/event-handler.js';
import type { Behavior } from '../../../core/behavior.js';
import { routeOf } from '../../../core/dispatch.js';
import { SceneEvent } from '../../../core/event.js';
import { quote } from '../../../core/problem.js';
import type { Item } from '../item.js';

/** Finds events that cause themselves with no condition on the way. A page learns that only when one comes. */
export function checkEventCycles(items: readonly Item[]): void {
  const done = new Set<DispatchBehavior>();
  const path = new Map<DispatchBehavior, DispatchBehavior[]>();
  for (const { part } of items) {
    // No recursion, since a chain of events can be as long as the page.
    const stack = part instanceof DispatchBehavior && !done.has(part) ? [part] : [];
    for (let action; (action = stack.at(-1));) {
      if (!path.has(action)) path.set(action, surelyCausedBy(action));
      const next = path.get(action)!.pop();
      if (!next) {
        done.add(stack.pop()!);
        path.delete(action);
      } else if (path.has(next)) {
        const message = `event: ${quote(next.props.event)} leads back to this, without end. Break the cycle.`;
        next.surroundings?.report?.({ code: 'cycle', message });
      } else if (!done.has(next)) stack.push(next);
    }
  }
}

function surelyCausedBy(action: DispatchBehavior): DispatchBehavior[] {
  const { event, strategy, target = action.node } = action.props;
  if (!action.sound || !event || !target) return [];
  const handlers = routeOf(new SceneEvent(event, target, strategy, undefined))
    .flatMap(({ behaviors }) => behaviors)
    .filter((behavior) => behavior instanceof EventHandlerBehavior);
  if (handlers.some(mayStop)) return [];
  return handlers
    .filter(({ children }) => !children.some((child) => child.plays('condition')))
    .flatMap(({ children }) => children.filter((child) => child instanceof DispatchBehavior));
}

const mayStop = (behavior: Behavior): boolean =>
  behavior instanceof StopEventBehavior || behavior.children.some(mayStop);
