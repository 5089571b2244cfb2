import type { Behavior } from '../../core/behavior.js';
import { beforeFaultReports } from '../../core/faults.js';

type WithTarget = Behavior<{ target: Behavior | null | undefined }>;
type BehaviorClass<T> = (new () => T) & { readonly meta: { readonly name: string } };

/** The behavior that `target` names or, with no target, the first of a kind on the same node. */
export function targetOf<T extends Behavior>(
  behavior: WithTarget,
  kind: BehaviorClass<T>,
): T | undefined {
  const { target } = behavior.props;
  if (target === null) return undefined;
  const found = candidates(target, behavior).find(
    (candidate): candidate is T => candidate instanceof kind,
  );
  if (!found) {
    const name = kind.meta.name.toLowerCase();
    const message = target
      ? `target: the target must be a behavior of type "${name}".`
      : `the node has no ${name}. Add one to the node, or set "target".`;
    behavior.report({ code: 'broken-reference', message });
  }
  return found;
}

/** The behaviors that a target may mean. A block stands for the behaviors in it. */
export const candidates = (
  target: Behavior | undefined,
  behavior: Behavior,
): readonly Behavior[] =>
  target ? (target.hasRole('block') ? target.children : [target]) : behavior.node.behaviors;

/** Runs a look-up once the page has loaded, so that a mistake is reported before the behavior is first used. */
export function checkWhenLoaded(behavior: Behavior, lookUp: () => unknown): void {
  beforeFaultReports(() => behavior.live && !behavior.fault && lookUp());
}
