import { instrumentElement } from '../../kit/instrument/instrument-element.js';
import { Readout } from './readout.js';

/**
 * Shows a number, a state or a text. The readout has no range unless the element or its tag gives one.
 *
 * @tag cgi-readout
 * @slot - Behaviors.
 */
export class ReadoutElement extends instrumentElement(Readout) {}
