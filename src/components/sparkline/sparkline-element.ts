import { instrumentElement } from '../../kit/instrument/instrument-element.js';
import { Sparkline } from './sparkline.js';

/**
 * A value, with a small chart of its recent history. With no range, the line is scaled to fill the chart.
 *
 * @tag cgi-sparkline
 * @slot - Behaviors.
 */
export class SparklineElement extends instrumentElement(Sparkline) {}
