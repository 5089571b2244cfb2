import { define } from '../markup/define.js';
import { InspectorElement } from '../tools/inspector/inspector-element.js';

define('cgi-inspector', InspectorElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-inspector': InspectorElement;
  }
}

export { InspectorElement };
