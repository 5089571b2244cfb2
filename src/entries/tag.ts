import { define } from '../elements/define.js';
import { TagElement } from '../elements/tag-element.js';
import { TagGroupElement } from '../elements/tag-group-element.js';

define('cgi-tag', TagElement);
define('cgi-tag-group', TagGroupElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-tag': TagElement;
    'cgi-tag-group': TagGroupElement;
  }
}

export { tagStoreContext } from '../elements/markup/tag-store-context.js';
export { TagElement, TagGroupElement };
