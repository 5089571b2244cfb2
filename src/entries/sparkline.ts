import { define } from '../elements/define.js';
import { SparklineElement } from '../widgets/sparkline/sparkline-element.js';

define('cgi-sparkline', SparklineElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-sparkline': SparklineElement;
  }
}

export { SparklineElement };
