import { instrumentElement } from '../../kit/instrument/instrument-element.js';
import { Lamp } from './lamp.js';

/**
 * A boolean or a state, as a shape and a word.
 *
 * @tag cgi-lamp
 * @slot - `<cgi-case>` elements, and behaviors.
 */
export class LampElement extends instrumentElement(Lamp) {}
