import { define } from '../elements/define.js';
import { LampElement } from '../widgets/lamp/lamp-element.js';
import { CaseElement } from '../widgets/state/case-element.js';

define('cgi-lamp', LampElement);
define('cgi-case', CaseElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-lamp': LampElement;
    'cgi-case': CaseElement;
  }
}

export { LampElement, CaseElement };
