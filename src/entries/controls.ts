import { define } from '../markup/define.js';
import { OperatorElement } from '../markup/operator-element.js';
import { ButtonElement } from '../components/button/button-element.js';
import { EntryElement } from '../components/entry/entry-element.js';
import { KeyboardElement } from '../components/keyboard/keyboard-element.js';
import { KnobElement } from '../components/knob/knob-element.js';
import { ListElement } from '../components/list/list-element.js';
import { NumberElement } from '../components/number/number-element.js';
import { SelectElement } from '../components/select/select-element.js';
import { SliderElement } from '../components/slider/slider-element.js';
import { SwitchElement } from '../components/switch/switch-element.js';

define('cgi-operator', OperatorElement);
define('cgi-button', ButtonElement);
define('cgi-entry', EntryElement);
define('cgi-keyboard', KeyboardElement);
define('cgi-knob', KnobElement);
define('cgi-list', ListElement);
define('cgi-number', NumberElement);
define('cgi-select', SelectElement);
define('cgi-slider', SliderElement);
define('cgi-switch', SwitchElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-operator': OperatorElement;
    'cgi-button': ButtonElement;
    'cgi-entry': EntryElement;
    'cgi-keyboard': KeyboardElement;
    'cgi-knob': KnobElement;
    'cgi-list': ListElement;
    'cgi-number': NumberElement;
    'cgi-select': SelectElement;
    'cgi-slider': SliderElement;
    'cgi-switch': SwitchElement;
  }
}

export { operatorContext } from '../markup/operator-element.js';
export {
  ButtonElement,
  EntryElement,
  KeyboardElement,
  KnobElement,
  ListElement,
  NumberElement,
  SelectElement,
  SliderElement,
  SwitchElement,
  OperatorElement,
};

// The classes and functions for writing a control. See docs/writing-a-control.md.
export { css, html, nothing, svg } from 'lit';
export { Invalid, toDuration } from '../core/convert.js';
export { DASHES } from '../core/property-writer.js';
export { quote } from '../core/problem.js';
export { convertReading } from '../core/reading.js';
export type { MomentaryPhase, TrackedCommand } from '../data/commands/tracked-command.js';
export { toOnOff } from '../data/tags/states.js';
export { formatNumber } from '../i18n/format-number.js';
export { ClickCounter } from '../input/click-counter.js';
export type { StatusMessage } from '../kit/commands/command-status.js';
export { ControlElement, defineControl, type SendOptions } from '../kit/control/control-element.js';
export type { ControlMeta, ControlProps } from '../kit/control/control-node.js';
export { FieldElement } from '../kit/control/field-element.js';
export {
  choiceAfterKey,
  STEP_PAUSE,
  stepsOfKey,
  takeActivationKey,
  textDirectionOf,
} from '../kit/control/keys.js';
export { type Option, optionFor, optionsOf, unmarkedValueMessage } from '../kit/control/options.js';
export { decimalMark, parseNumber } from '../kit/control/parse-number.js';
export type { Restriction } from '../kit/control/permission-controller.js';
export { PressController, type PressOptions } from '../kit/control/press-controller.js';
export { RangeElement } from '../kit/control/range-element.js';
export { RowTemplates } from '../kit/control/row-templates.js';
export { numberProperties, type Steps } from '../kit/control/steps.js';
export { type KeyLayout, keyboardLayout, keypadLayout } from '../kit/keyboard/layouts.js';
export { usePageKeyboard } from '../kit/keyboard/page-keyboard.js';
export { PopupController } from '../kit/panel/popup.js';
export { DragController, type DragOptions } from '../markup/input/drag-controller.js';
export { itemsIn } from '../markup/templates/expansion.js';
export type { Point } from '../nodes/box.js';
