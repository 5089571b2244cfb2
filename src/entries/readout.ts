import { define } from '../elements/define.js';
import { ReadoutElement } from '../widgets/readout/readout-element.js';

define('cgi-readout', ReadoutElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-readout': ReadoutElement;
  }
}

export { ReadoutElement };
