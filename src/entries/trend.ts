import { define } from '../elements/define.js';
import { PenElement, TrendElement } from '../widgets/trend/trend-element.js';

define('cgi-trend', TrendElement);
define('cgi-pen', PenElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-trend': TrendElement;
    'cgi-pen': PenElement;
  }
}

export type { HistoryCallback, HistoryRequest, HistorySample } from '../widgets/trend/trend.js';
export { TrendElement, PenElement };
