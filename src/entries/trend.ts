import { define } from '../markup/define.js';
import { PenElement, TrendElement } from '../components/trend/trend-element.js';

define('cgi-trend', TrendElement);
define('cgi-pen', PenElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-trend': TrendElement;
    'cgi-pen': PenElement;
  }
}

export type {
  HistoryCallback,
  HistoryRequest,
  HistorySample,
} from '../kit/instrument/history-loader.js';
export { TrendElement, PenElement };
