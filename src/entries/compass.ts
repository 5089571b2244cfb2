import { define } from '../elements/define.js';
import { CompassElement } from '../widgets/compass/compass-element.js';

define('cgi-compass', CompassElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-compass': CompassElement;
  }
}

export { CompassElement };
