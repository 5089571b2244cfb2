import { instrumentElement } from '../../kit/instrument/instrument-element.js';
import { Sparkline } from './sparkline.js';

/**
 * A value, with a small line of where it has been. With no range, the line fills its height.
 *
 * @tag cgi-sparkline
 * @slot - Behaviors.
 */
export class SparklineElement extends instrumentElement(Sparkline) {}
