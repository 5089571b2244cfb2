import { define } from '../markup/define.js';
import { CompassElement } from '../components/compass/compass-element.js';

define('cgi-compass', CompassElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-compass': CompassElement;
  }
}

export { CompassElement };
