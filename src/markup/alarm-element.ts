import { AlarmRule } from '../data/alarms/alarm-rule.js';
import { DescribingElement } from './describing-element.js';
import type { Binding } from './binding/binding.js';
import { NESTING, type Nesting } from './binding/nesting.js';
import { TypedBinding } from './binding/typed-binding.js';

class AlarmBinding extends TypedBinding<AlarmRule> {
  protected readonly kind = AlarmRule;

  override get nesting(): Nesting {
    return NESTING.alarm;
  }
}

/**
 * Adds a message, a priority, a deadband and delays to the alarms that a tag's limits give. It also
 * declares an alarm on a boolean or a state, or one that the PLC owns.
 *
 * @tag cgi-alarm
 * @fires {CustomEvent<Alarm>} cgi-alarm - The alarm has a new state.
 * @fires {CustomEvent<Problem>} cgi-error - There is a mistake in the element.
 */
export class AlarmElement extends DescribingElement {
  /** @internal */
  static readonly kind = AlarmRule;
  /** @internal */
  readonly binding: Binding = new AlarmBinding(this);
}
