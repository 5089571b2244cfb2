import { instrumentElement } from '../../kit/instrument/instrument-element.js';
import { Pointer } from './pointer.js';

/**
 * A further value on a gauge, with a pointer of its own shape and a line under the dial. It takes the
 * gauge's range, and is converted to its unit. It may hold behaviors.
 *
 * @tag cgi-pointer
 */
export class PointerElement extends instrumentElement(Pointer) {}
