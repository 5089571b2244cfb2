import type { Behavior } from '../../core/behavior.js';
import { SceneEvent } from '../../core/event.js';
import type { Reading } from '../../core/reading.js';
import { MAX_REENTRY, reentrant } from '../../core/reentry.js';
import { startUp } from '../../core/start-up.js';

/** Lets a step act on the world, which may come to feed the step again. */
export function react(step: Behavior, work: () => void): void {
  const message = `what it did led back to it, ${MAX_REENTRY} deep. Break the cycle.`;
  reentrant(work, () => step.report({ code: 'cycle', message }));
}

/** The event that conditions and actions in a step are given. It is sent nowhere. */
export const eventFor = (step: Behavior, reading: Reading): SceneEvent =>
  new SceneEvent('value-changed', step.node, 'direct', reading);

/** Keeps a step from acting until its conditions and actions are all there, then has it catch up. */
export class FirstEffect {
  done = false;

  constructor(readonly step: Behavior) {}

  begin(): void {
    const { step } = this;
    this.done = false;
    startUp(
      'chains',
      () => {
        this.done = step.live;
        if (step.live) step.drivesChanged();
      },
      step,
    );
  }
}
