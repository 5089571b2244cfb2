import { Behavior } from '../../core/behavior.js';
import type { Reading } from '../../core/reading.js';
import { runActions, evaluateAll } from '../shared/rule.js';
import { eventFor, DeferredStart, runSideEffects } from './side-effects.js';

export class ActionOnValueBehavior extends Behavior.with({
  name: 'Action on value',
  role: 'value',
  needsInput: true,
  children: ['condition', 'action'],
  category: 'Value processing',
  description:
    'For each good value that differs from the last, runs its actions if its conditions match.',
  properties: {
    edge: {
      type: 'boolean',
      description:
        'Runs the actions only when the conditions change from not matching to matching.',
    },
  },
}) {
  readonly #start = new DeferredStart(this);
  #last: Reading['value'] = null;
  #matched = false;
  #isDegraded = false;

  /** @internal */
  override get trigger(): string {
    return 'value-changed';
  }

  override init(): void {
    this.#start.begin();
  }

  override process(reading: Reading): void {
    if (!this.#start.done) return;
    const wasDegraded = this.#isDegraded;
    this.#isDegraded = reading.quality !== 'good';
    if (this.#isDegraded || reading.value === this.#last) {
      if (this.#isDegraded || wasDegraded) this.#updateCopies(reading);
      return;
    }
    this.#last = reading.value;
    const event = eventFor(this, reading);
    const before = this.#matched;
    const matches = evaluateAll(this, event);
    this.#matched = matches ?? before;
    if (matches && !(this.props.edge && before))
      runSideEffects(this, () => runActions(this, event));
  }

  /**
   * An action that copies every value must pass on its quality too. With conditions only some values are
   * copied, so nothing is done.
   */
  #updateCopies(reading: Reading): void {
    if (!this.#matched || this.props.edge || reading.forced) return;
    if (this.children.some((child) => child.hasRole('condition'))) return;
    const copying = this.children.filter((child) => child.copiesInput);
    if (copying.length)
      runSideEffects(this, () => runActions(this, eventFor(this, reading), copying));
  }
}
