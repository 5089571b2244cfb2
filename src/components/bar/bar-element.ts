import { instrumentElement } from '../../kit/instrument/instrument-element.js';
import { Bar } from './bar.js';

/**
 * A straight instrument: a fill, a fill from zero, segments, or a pointer over a normal range.
 *
 * @tag cgi-bar
 * @slot - `<cgi-zone>` elements, and behaviors.
 */
export class BarElement extends instrumentElement(Bar) {}
