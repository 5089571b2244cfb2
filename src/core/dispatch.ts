import type { Behavior } from './behavior.js';
import { type DispatchOptions, type DispatchResult, SceneEvent, STRATEGIES } from './event.js';
import { lineageOf } from './ancestors.js';
import type { SceneNode } from './node.js';
import { applyPending } from './lifecycle.js';
import { quote } from './problem.js';
import { MAX_REENTRY, reentrant } from './reentry.js';
import { didYouMean } from './suggest.js';

/** One node on an event's route, with the behaviors that receive the event there. */
export interface RouteStep {
  readonly node: SceneNode;
  /** True on the way down to the target. */
  readonly capture: boolean;
  readonly behaviors: readonly Behavior[];
}

/** Delivers an event to the behaviors on its route. */
export type EventDispatcher = (event: SceneEvent, steps: readonly RouteStep[]) => void;

export function dispatch(node: SceneNode, name: string, options: DispatchOptions): DispatchResult {
  const { strategy = 'bubble', detail } = options;
  const event = new SceneEvent(name, node, strategy, detail);
  applyPending();
  if (STRATEGIES.includes(strategy)) {
    limitCycles(event, () => node.scene?.dispatcher(event, routeOf(event)));
  } else {
    const hint = didYouMean(String(strategy), STRATEGIES);
    const message = `${quote(strategy)} is not one of ${STRATEGIES.join(', ')}.${hint}`;
    node.report({ code: 'bad-value', message }, message);
  }
  return { stopped: event.stopped, replies: event.replies };
}

export function limitCycles(event: SceneEvent, deliver: () => void, limit = MAX_REENTRY): void {
  const report = () => {
    const message = `the event ${quote(event.name)} led to events ${limit} deep. Break the cycle.`;
    event.node.report({ code: 'cycle', message });
  };
  reentrant(deliver, report, limit);
}

export const deliverInOrder: EventDispatcher = (event, steps) => {
  for (const step of steps) {
    for (const behavior of step.behaviors) {
      if (event.stoppedImmediately) return;
      applyPending();
      if (behavior.live) behavior.guard('onEvent', () => behavior.onEvent?.(event), event);
    }
    if (event.stopped) return;
  }
};

/**
 * The route of operator input: down from the root to behaviors with `capture`, then back up to the
 * other behaviors.
 */
export function twoPassRoute({ node, name }: SceneEvent): RouteStep[] {
  const stepAt = (routeNode: SceneNode, capture: boolean): RouteStep => ({
    node: routeNode,
    capture,
    behaviors: listeners(routeNode, name).filter((behavior) => captures(behavior) === capture),
  });
  const upwards = lineageOf(node);
  return [
    ...upwards.toReversed().map((routeNode) => stepAt(routeNode, true)),
    ...upwards.map((routeNode) => stepAt(routeNode, false)),
  ];
}

const captures = ({ props }: Behavior): boolean => 'capture' in props && props.capture === true;

export function routeOf({ node, name, strategy }: SceneEvent): RouteStep[] {
  const nodes = {
    direct: () => [node],
    bubble: () => lineageOf(node),
    tunnel: () => lineageOf(node).reverse(),
    broadcast: () => subtree(node, []),
  }[strategy]();
  return nodes.map((routeNode) => ({
    node: routeNode,
    capture: strategy === 'tunnel' && routeNode !== node,
    behaviors: listeners(routeNode, name),
  }));
}

const listeners = (node: SceneNode, name: string): Behavior[] =>
  node.behaviors.filter((behavior) => behavior.listensTo(name));

function subtree(node: SceneNode, nodes: SceneNode[]): SceneNode[] {
  nodes.push(node);
  for (const child of node.children) if (child.live) subtree(child, nodes);
  return nodes;
}
