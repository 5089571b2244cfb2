import type { Behavior } from '../../core/behavior.js';
import { checkLater } from '../../core/faults.js';

type WithTarget = Behavior<{ target: Behavior | null | undefined }>;
type Kind<T> = (new () => T) & { readonly meta: { readonly name: string } };

/** The behavior that `target` names or, with no target, the first of a kind on the same node. */
export function targetOf<T extends Behavior>(from: WithTarget, kind: Kind<T>): T | undefined {
  const { target } = from.props;
  if (target === null) return undefined;
  const found = candidates(target, from).find(
    (candidate): candidate is T => candidate instanceof kind,
  );
  if (!found) {
    const name = kind.meta.name.toLowerCase();
    const message = target
      ? `target: the target is no ${name}.`
      : `its node has no ${name}. Add one, or give it a target.`;
    from.report({ code: 'broken-reference', message });
  }
  return found;
}

/** The behaviors that a target may mean. A block stands for the behaviors in it. */
export const candidates = (target: Behavior | undefined, from: Behavior): readonly Behavior[] =>
  target ? (target.hasRole('block') ? target.children : [target]) : from.node.behaviors;

/** Runs a look-up once the page has loaded, so that a mistake is reported before the behavior is first used. */
export function checkWhenLoaded(behavior: Behavior, lookUp: () => unknown): void {
  checkLater(() => behavior.live && !behavior.fault && lookUp());
}
