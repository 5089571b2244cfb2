import { nodeElement } from '../../markup/node-element.js';
import { Zone } from './zone.js';

/**
 * A coloured band on the scale of a gauge or a bar that raises no alarm, such as a best working range.
 *
 * @tag cgi-zone
 */
export class ZoneElement extends nodeElement(Zone) {}
