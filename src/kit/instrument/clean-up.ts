import { Behavior } from '../../core/behavior.js';

/** A face has no life cycle. This goes in its instrument's body, and calls back when that stops. */
export class CleanUp extends Behavior.with({ name: 'Clean-up', role: 'control' }) {
  constructor(readonly work: () => void) {
    super();
  }

  override dispose(): void {
    this.work();
  }
}
