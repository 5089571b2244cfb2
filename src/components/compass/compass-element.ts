import { instrumentElement } from '../../kit/instrument/instrument-element.js';
import { Compass } from './compass.js';

/**
 * A direction in degrees, shown by a turning pointer or a turning card, which always takes the shorter way round.
 *
 * @tag cgi-compass
 * @slot - Behaviors.
 */
export class CompassElement extends instrumentElement(Compass) {}
