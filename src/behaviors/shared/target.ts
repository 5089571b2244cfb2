import type { Behavior } from '../../core/behavior.js';
import { checkLater } from '../../core/faults.js';

type Aiming = Behavior<{ target: Behavior | null | undefined }>;
type Kind<T> = (new () => T) & { readonly meta: { readonly name: string } };

/** What a behavior's `target` names or, with none given, the first of a kind on its node. */
export function targetOf<T extends Behavior>(from: Aiming, kind: Kind<T>): T | undefined {
  const { target } = from.props;
  if (target === null) return undefined;
  const found = candidates(target, from).find(
    (candidate): candidate is T => candidate instanceof kind,
  );
  if (!found) {
    const name = kind.meta.name.toLowerCase();
    const message = target
      ? `target: that is no ${name}.`
      : `its node has no ${name}. Add one, or give it a target.`;
    from.report({ code: 'broken-reference', message });
  }
  return found;
}

/** A block stands for what it holds. */
export const candidates = (target: Behavior | undefined, from: Behavior): readonly Behavior[] =>
  target ? (target.plays('block') ? target.children : [target]) : from.node.behaviors;

/** Looks something up once the page is complete, so that a mistake shows before anyone relies on it. */
export function rehearse(behavior: Behavior, lookUp: () => unknown): void {
  checkLater(() => behavior.live && !behavior.fault && lookUp());
}
