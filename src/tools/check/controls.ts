import { SelectElement } from '../../components/select/select-element.js';
import { Invalid } from '../../core/convert.js';
import { ControlNode } from '../../kit/control/control-node.js';
import { optionsOf } from '../../kit/control/options.js';
import type { CheckedElement } from './checked-element.js';

/**
 * Checks a control against its tag, and checks its options, as the control's element does on a
 * page.
 */
export function checkControl(element: CheckedElement): void {
  const { object, page } = element;
  if (!(object instanceof ControlNode) || !object.live) return;
  const { tag, options } = object.props as ControlNode['props'] & Partial<SelectElement['props']>;
  const spec = tag === undefined ? undefined : page.tags.spec(tag);
  object.checkAgainst(spec, !!tag && !spec);
  if (!(object instanceof SelectElement.kind)) return;
  const choices = optionsOf(options, optionsIn(element), spec?.fault ? undefined : spec, undefined);
  if (choices instanceof Invalid)
    object.setFault('(content)', { code: 'bad-value', message: choices.reason });
}

type Option = Pick<HTMLOptionElement, 'value' | 'label' | 'disabled' | 'defaultSelected'>;

function optionsIn(element: CheckedElement): Option[] {
  if (!element.matches('option')) return element.children.flatMap(optionsIn);
  const label = element.text.trim();
  const value = element.getAttribute('value') ?? label;
  if (!value || element.unknownAttributes.size) return [];
  return [{ value, label, disabled: false, defaultSelected: false }];
}
