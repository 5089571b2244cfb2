import type { Behavior } from '../../core/behavior.js';
import { SceneEvent } from '../../core/event.js';
import type { Reading } from '../../core/reading.js';
import { MAX_REENTRY, reentrant } from '../../core/reentry.js';
import { startUp } from '../../core/start-up.js';

/** Runs a step's side effects, with a guard against effects that feed the same step again without end. */
export function runSideEffects(step: Behavior, work: () => void): void {
  const message = `the behavior's effects triggered the behavior again, ${MAX_REENTRY} levels deep. Break the cycle.`;
  reentrant(work, () => step.report({ code: 'cycle', message }));
}

/** The event that is passed to the conditions and actions in a step. The event is never dispatched. */
export const eventFor = (step: Behavior, reading: Reading): SceneEvent =>
  new SceneEvent('value-changed', step.node, 'direct', reading);

/**
 * Keeps a step from acting until all its conditions and actions have been added. The step then processes its
 * latest input.
 */
export class DeferredStart {
  done = false;

  constructor(readonly step: Behavior) {}

  begin(): void {
    const { step } = this;
    this.done = false;
    startUp(
      'chains',
      () => {
        this.done = step.live;
        if (step.live) step.writersChanged();
      },
      step,
    );
  }
}
