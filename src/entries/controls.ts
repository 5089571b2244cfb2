import { define } from '../markup/define.js';
import { OperatorElement } from '../markup/operator-element.js';
import {
  ButtonElement,
  EntryElement,
  KnobElement,
  ListElement,
  NumberElement,
  SelectElement,
  SliderElement,
  SwitchElement,
} from '../components/controls/control-elements.js';

define('cgi-operator', OperatorElement);
define('cgi-button', ButtonElement);
define('cgi-entry', EntryElement);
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
  KnobElement,
  ListElement,
  NumberElement,
  SelectElement,
  SliderElement,
  SwitchElement,
  OperatorElement,
};
