import './gauge.js';
import { define } from '../markup/define.js';
import { PointerElement } from '../components/gauge/pointer-element.js';

define('cgi-pointer', PointerElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-pointer': PointerElement;
  }
}

export { PointerElement };
