import { instrumentElement } from '../../kit/instrument/instrument-element.js';
import { Gauge } from './gauge.js';

/**
 * A round instrument for one value.
 *
 * @tag cgi-gauge
 * @slot - `<cgi-zone>` and `<cgi-pointer>` elements, and behaviors.
 */
export class GaugeElement extends instrumentElement(Gauge) {}
