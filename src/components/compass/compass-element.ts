import { instrumentElement } from '../../kit/instrument/instrument-element.js';
import { Compass } from './compass.js';

/**
 * A direction in degrees, by a turning pointer or a turning card. It always turns the short way.
 *
 * @tag cgi-compass
 * @slot - Behaviors.
 */
export class CompassElement extends instrumentElement(Compass) {}
