import { define } from '../markup/define.js';
import {
  FanElement,
  MotorElement,
  PipeElement,
  PumpElement,
  ValveElement,
} from '../components/symbols/symbol-elements.js';
import { CaseElement } from '../kit/state/case-element.js';

define('cgi-pump', PumpElement);
define('cgi-valve', ValveElement);
define('cgi-motor', MotorElement);
define('cgi-fan', FanElement);
define('cgi-pipe', PipeElement);
define('cgi-case', CaseElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-pump': PumpElement;
    'cgi-valve': ValveElement;
    'cgi-motor': MotorElement;
    'cgi-fan': FanElement;
    'cgi-pipe': PipeElement;
    'cgi-case': CaseElement;
  }
}

export { PumpElement, ValveElement, MotorElement, FanElement, PipeElement, CaseElement };
