import { instrumentElement } from '../../kit/instrument/instrument-element.js';
import { Readout } from './readout.js';

/**
 * A value in figures, or the state or text of a tag that is declared as one. It has no range unless given one.
 *
 * @tag cgi-readout
 * @slot - Behaviors.
 */
export class ReadoutElement extends instrumentElement(Readout) {}
