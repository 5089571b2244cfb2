import { define } from '../markup/define.js';
import { TagElement, TagGroupElement } from '../markup/tag-elements.js';

define('cgi-tag', TagElement);
define('cgi-tag-group', TagGroupElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-tag': TagElement;
    'cgi-tag-group': TagGroupElement;
  }
}

export { tagStoreContext } from '../markup/binding/contexts.js';
export { TagElement, TagGroupElement };
