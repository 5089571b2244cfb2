import { define } from '../markup/define.js';
import { KpiElement } from '../components/kpi/kpi-element.js';
import { StepsElement } from '../components/steps/steps-element.js';

define('cgi-kpi', KpiElement);
define('cgi-steps', StepsElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-kpi': KpiElement;
    'cgi-steps': StepsElement;
  }
}

export { KpiElement, StepsElement };
