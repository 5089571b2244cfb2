import { Behavior } from '../../core/behavior.js';
import { STRATEGIES } from '../../core/event.js';
import { probe } from '../../core/probe.js';
import { differs, NO_DATA, type Reading } from '../../core/reading.js';
import { sentNameMistake } from '../shared/event-name.js';
import { verdict } from '../shared/rule.js';
import { eventFor, FirstEffect } from './react.js';

export class SendValueBehavior extends Behavior.with({
  name: 'Send value',
  role: 'value',
  needsInput: true,
  children: ['condition'],
  category: 'Value processing',
  description: 'Sends each change of value or quality as an event, if the conditions in it match.',
  properties: {
    event: { type: 'string', required: true, description: 'Its name. Its detail is the reading.' },
    strategy: { type: 'enum', values: STRATEGIES, default: 'bubble', description: 'Its route.' },
    target: { type: 'node', description: 'The node to send it to, if not its own.' },
  },
}) {
  readonly #start = new FirstEffect(this);
  #last: Reading = NO_DATA;

  /** @internal */
  override get trigger(): string {
    return 'value-changed';
  }

  override validate(): string | undefined {
    return sentNameMistake(this.props.event);
  }

  override init(): void {
    this.#start.begin();
  }

  override process(reading: Reading): void {
    if (!this.#start.done || this.fault || !differs(reading, this.#last)) return;
    if (probe.mutes?.(this)) return;
    this.#last = reading;
    const { event = '', strategy, target = this.node } = this.props;
    if (verdict(this, eventFor(this, reading)))
      target?.dispatch(event, { strategy, detail: reading });
  }
}
