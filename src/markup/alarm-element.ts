import { AlarmRule } from '../data/alarms/alarm-rule.js';
import { DescribingElement } from './describing-element.js';
import type { Binding } from './binding/binding.js';
import { bindingOf } from './binding/bound.js';
import { composedParent } from './binding/composed-tree.js';
import { TypedBinding } from './binding/typed-binding.js';

class AlarmBinding extends TypedBinding<AlarmRule> {
  readonly joins = undefined;
  readonly holds = undefined;
  protected readonly kind = AlarmRule;

  /** An alarm belongs to the nearest tag or group, if there is one. */
  override belongsIn(candidate: Binding): boolean {
    for (let above = composedParent(this.element); above; above = composedParent(above)) {
      const binding = bindingOf(above);
      if (binding?.joins === 'source') return binding === candidate;
    }
    return false;
  }
}

/**
 * Adds a message, a priority, a deadband and delays to the alarms that a tag's limits give. It also
 * declares an alarm on a boolean or a state, or one that the PLC owns.
 *
 * @tag cgi-alarm
 * @fires {CustomEvent<Alarm>} cgi-alarm - Its alarm has a new state.
 * @fires {CustomEvent<Problem>} cgi-error - A mistake in it.
 */
export class AlarmElement extends DescribingElement {
  /** @internal */
  static readonly kind = AlarmRule;
  /** @internal */
  readonly binding: Binding = new AlarmBinding(this);
}
