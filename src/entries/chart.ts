import { define } from '../markup/define.js';
import { ChartElement, SeriesElement } from '../components/chart/chart-element.js';

define('cgi-chart', ChartElement);
define('cgi-series', SeriesElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-chart': ChartElement;
    'cgi-series': SeriesElement;
  }
}

export { ChartElement, SeriesElement };
