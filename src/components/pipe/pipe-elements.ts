import { instrumentElement } from '../../kit/instrument/instrument-element.js';
import { Pipe } from './pipe.js';

/**
 * A pipe, with arrows while something flows. A negative value reverses the arrows.
 *
 * @tag cgi-pipe
 * @slot - `<cgi-case>` elements, and behaviors.
 */
export class PipeElement extends instrumentElement(Pipe) {}
