import './gauge.js';
import { define } from '../elements/define.js';
import { PointerElement } from '../widgets/gauge/pointer-element.js';

define('cgi-pointer', PointerElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-pointer': PointerElement;
  }
}

export { PointerElement };
