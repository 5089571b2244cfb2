import { AlarmRule } from '../../data/alarms/alarm-rule.js';
import { DescribingElement } from '../../markup/describing-element.js';
import type { Binding } from '../../markup/binding/binding.js';
import { bindingOf } from '../../markup/binding/bound.js';
import { composedParent } from '../../markup/binding/composed-tree.js';
import { TypedBinding } from '../../markup/binding/typed-binding.js';
import { PanelElement } from '../../kit/panel/panel-element.js';
import { AlarmList } from './alarm-list.js';
import { AlarmBanner } from './alarm-banner.js';

class AlarmBinding extends TypedBinding<AlarmRule> {
  readonly joins = undefined;
  readonly holds = undefined;
  protected readonly kind = AlarmRule;

  /** It goes in the nearest tag or group, if there is one. */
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

/**
 * A table of alarms, in which the operator sorts, filters, acknowledges and shelves. CSS gives its height.
 *
 * @tag cgi-alarm-list
 * @csspart toolbar - The filters and the buttons above the table.
 * @csspart row - One alarm.
 * @fires {CustomEvent<Problem>} cgi-error - A mistake in it.
 */
export class AlarmListElement extends PanelElement {
  /** @internal */
  static override readonly kind = AlarmList;
}

/**
 * One line with the most urgent alarm, and how many more there are. It announces new ones to screen readers.
 *
 * @tag cgi-alarm-banner
 * @csspart banner - The line.
 * @fires {CustomEvent<Problem>} cgi-error - A mistake in it.
 */
export class AlarmBannerElement extends PanelElement {
  /** @internal */
  static override readonly kind = AlarmBanner;
}
