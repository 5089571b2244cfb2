import { Invalid } from '../../core/convert.js';
import { checkWays } from '../../components/controls/button/ways.js';
import { Button, Control, Knob, NumberField, Select, Slider } from '../../kit/control/control.js';
import { optionsOf } from '../../components/controls/select/options.js';
import { stepsOf } from '../../kit/control/steps.js';
import type { CheckedElement } from './checked-element.js';

/** Applies the rules that a control's view applies on a page. */
export function checkControl(element: CheckedElement): void {
  const { part, page } = element;
  if (!(part instanceof Control) || !part.live) return;
  const { tag } = (part as Control).props;
  const spec = tag === undefined ? undefined : page.tags.spec(tag);
  if (part instanceof Button) checkWays(part);
  if (part instanceof Slider || part instanceof Knob || part instanceof NumberField) {
    stepsOf(part, { spec }, part instanceof NumberField);
  }
  if (part instanceof Select) {
    const made = optionsOf(
      part.props.options,
      optionsIn(element),
      spec?.fault ? undefined : spec,
      (words) => words,
    );
    if (made instanceof Invalid)
      part.flag('(options)', { code: 'bad-value', message: made.reason });
  }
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
