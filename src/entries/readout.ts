import { define } from '../markup/define.js';
import { ReadoutElement } from '../components/readout/readout-element.js';

define('cgi-readout', ReadoutElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-readout': ReadoutElement;
  }
}

export { ReadoutElement };
