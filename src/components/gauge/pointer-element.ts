import { instrumentElement } from '../../kit/instrument/instrument-element.js';
import { Pointer } from './pointer.js';

/**
 * A further value on a gauge, with a pointer of its own shape and a line of text under the dial. The pointer uses
 * the gauge's range, and its value is converted to the gauge's unit. The element may hold behaviors.
 *
 * @tag cgi-pointer
 */
export class PointerElement extends instrumentElement(Pointer) {}
