import { define } from '../markup/define.js';
import { TagElement } from '../markup/tag-element.js';
import { TagGroupElement } from '../markup/tag-group-element.js';

define('cgi-tag', TagElement);
define('cgi-tag-group', TagGroupElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-tag': TagElement;
    'cgi-tag-group': TagGroupElement;
  }
}

export { tagStoreContext } from '../markup/binding/tag-store-context.js';
export { TagElement, TagGroupElement };
