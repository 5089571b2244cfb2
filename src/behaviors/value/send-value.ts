import { Behavior } from '../../core/behavior.js';
import { probe } from '../../core/probe.js';
import { differs, NO_DATA, type Reading } from '../../core/reading.js';
import { dispatchedNameMistake, routeProperties } from '../shared/events.js';
import { evaluateAll } from '../shared/rule.js';
import { eventFor, DeferredStart } from './side-effects.js';

export class SendValueBehavior extends Behavior.with({
  name: 'Send value',
  role: 'value',
  needsInput: true,
  children: ['condition'],
  category: 'Value processing',
  description: 'Sends each change of value or quality as an event, if the nested conditions match.',
  properties: {
    event: {
      type: 'string',
      required: true,
      description: 'The name of the event. The detail of the event is the reading.',
    },
    ...routeProperties,
  },
}) {
  readonly #start = new DeferredStart(this);
  #last: Reading = NO_DATA;

  /** @internal */
  override get trigger(): string {
    return 'value-changed';
  }

  override validate(): string | undefined {
    return dispatchedNameMistake(this.props.event);
  }

  override init(): void {
    this.#start.begin();
  }

  override process(reading: Reading): void {
    if (!this.#start.done || this.fault || !differs(reading, this.#last)) return;
    if (probe.mutes?.(this)) return;
    this.#last = reading;
    const { event = '', strategy, target = this.node } = this.props;
    if (evaluateAll(this, eventFor(this, reading)))
      target?.dispatch(event, { strategy, detail: reading });
  }
}
