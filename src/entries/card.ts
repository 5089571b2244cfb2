import { define } from '../elements/define.js';
import { CardElement } from '../widgets/card/card-element.js';

define('cgi-card', CardElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-card': CardElement;
  }
}

export { CardElement };
