import { define } from '../elements/define.js';
import { TagElement } from '../elements/tag-element.js';

define('cgi-tag', TagElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-tag': TagElement;
  }
}

export { tagStoreContext } from '../elements/markup/services.js';
export { TagElement };
