import { define } from '../markup/define.js';
import {
  FanElement,
  MotorElement,
  PumpElement,
  ValveElement,
} from '../components/symbols/symbol-elements.js';
import { CaseElement } from '../kit/state/case-element.js';

define('cgi-pump', PumpElement);
define('cgi-valve', ValveElement);
define('cgi-motor', MotorElement);
define('cgi-fan', FanElement);
define('cgi-case', CaseElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-pump': PumpElement;
    'cgi-valve': ValveElement;
    'cgi-motor': MotorElement;
    'cgi-fan': FanElement;
    'cgi-case': CaseElement;
  }
}

export { PumpElement, ValveElement, MotorElement, FanElement, CaseElement };
export * from './pipes.js';
