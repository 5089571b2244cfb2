import { define } from '../markup/define.js';
import { GridElement } from '../markup/grid-element.js';

define('cgi-grid', GridElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-grid': GridElement;
  }
}

export { GridElement };
