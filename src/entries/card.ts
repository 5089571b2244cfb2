import { define } from '../markup/define.js';
import { CardElement } from '../components/card/card-element.js';

define('cgi-card', CardElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-card': CardElement;
  }
}

export { CardElement };
