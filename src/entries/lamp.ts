import { define } from '../markup/define.js';
import { LampElement } from '../components/lamp/lamp-element.js';
import { CaseElement } from '../kit/state/case-element.js';

define('cgi-lamp', LampElement);
define('cgi-case', CaseElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-lamp': LampElement;
    'cgi-case': CaseElement;
  }
}

export { LampElement, CaseElement };
