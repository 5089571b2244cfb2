import { define } from '../markup/define.js';
import { SparklineElement } from '../components/sparkline/sparkline-element.js';

define('cgi-sparkline', SparklineElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-sparkline': SparklineElement;
  }
}

export { SparklineElement };
