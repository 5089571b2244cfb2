import { ChangeStateBehavior } from '../../../behaviors/actions/change-state.js';
import { ChangeValueBehavior } from '../../../behaviors/actions/change-value.js';
import { PlayVideoBehavior } from '../../../behaviors/actions/play-video.js';
import { ValueBehavior } from '../../../behaviors/value/value.js';
import { type RouteStep, routeOf } from '../../../core/dispatch.js';
import { SceneEvent } from '../../../core/event.js';
import { SceneNode } from '../../../core/node.js';
import { quote } from '../../../core/problem.js';
import { Video } from '../../../nodes/video.js';
import type { CheckedElement } from '../checked-element.js';

const REQUESTS = [
  { kind: ChangeValueBehavior, name: 'change-value', receiver: 'value behavior' },
  { kind: ChangeStateBehavior, name: 'change-state', receiver: 'control-state' },
  { kind: PlayVideoBehavior, name: 'video-control', receiver: 'video' },
];

/** Finds a request that reaches nothing, or that would command a read-only tag. */
export function checkRequest(element: CheckedElement): void {
  const request = REQUESTS.find(({ kind }) => element.object instanceof kind);
  const action = element.object as ChangeValueBehavior;
  if (!request || !action.isReliable || element.page.isIncomplete) return;
  const { strategy, target = action.node } = action.props;
  if (!strategy || !(target instanceof SceneNode)) return;
  // The route from an HTML element goes through the page, and not through a tree of nodes.
  if (target.kind === 'element') return;
  const route = routeOf(new SceneEvent(request.name, target as SceneNode, strategy, undefined));
  const receives = ({ node, behaviors }: RouteStep) =>
    behaviors.length || (request.name === 'video-control' && node instanceof Video);
  if (!route.some(receives)) {
    const message = `strategy: a ${strategy} event from this node reaches no ${request.receiver}. Choose another strategy, or set "target".`;
    element.reportAt('strategy', { code: 'no-receiver', message });
  }
  const readOnly = route
    .flatMap(({ behaviors }) => behaviors)
    .filter((behavior) => behavior instanceof ValueBehavior)
    .find(({ spec }) => spec?.remote && !spec.send && !spec.fault);
  if (!readOnly) return;
  const message = `strategy: the event reaches a value on the tag ${quote(readOnly.props.tag)}, which is read-only. Move that value out of the event's route.`;
  element.reportAt('strategy', { code: 'read-only', message });
}
