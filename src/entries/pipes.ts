import { define } from '../markup/define.js';
import {
  DuctElement,
  PipeElement,
  SignalLineElement,
  WireElement,
} from '../components/pipe/pipe-elements.js';
import { CaseElement } from '../kit/state/case-element.js';

define('cgi-pipe', PipeElement);
define('cgi-duct', DuctElement);
define('cgi-wire', WireElement);
define('cgi-signal-line', SignalLineElement);
define('cgi-case', CaseElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-pipe': PipeElement;
    'cgi-duct': DuctElement;
    'cgi-wire': WireElement;
    'cgi-signal-line': SignalLineElement;
  }
}

export { DuctElement, PipeElement, SignalLineElement, WireElement };
