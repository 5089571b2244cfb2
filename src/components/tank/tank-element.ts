import { instrumentElement } from '../../kit/instrument/instrument-element.js';
import { Tank } from './tank.js';

/**
 * A vessel that is filled to its value. The fill is in proportion to height, not volume.
 *
 * @tag cgi-tank
 * @slot - Behaviors.
 */
export class TankElement extends instrumentElement(Tank) {}
