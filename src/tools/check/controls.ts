import { SelectElement } from '../../components/select/select-element.js';
import { Invalid } from '../../core/convert.js';
import { ControlNode } from '../../kit/control/control-node.js';
import { optionsOf } from '../../kit/control/options.js';
import type { CheckedElement } from './checked-element.js';

/** Applies the rules that the element of a control applies on a page. */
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

const optionsIn = ({ children }: CheckedElement): Option[] =>
  children.flatMap((child) => {
    if (!child.matches('option')) return optionsIn(child);
    const label = child.text.trim();
    const value = child.getAttribute('value') ?? label;
    return value && !child.unknown.size
      ? { value, label, disabled: false, defaultSelected: false }
      : [];
  });
