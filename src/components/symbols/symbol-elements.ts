import { instrumentElement } from '../../kit/instrument/instrument-element.js';
import { Fan, Motor, Pump, Valve } from './symbols.js';

/**
 * The symbol for a pump.
 *
 * @tag cgi-pump
 * @slot - `<cgi-case>` elements, and behaviors.
 */
export class PumpElement extends instrumentElement(Pump) {}

/**
 * The symbol for a valve.
 *
 * @tag cgi-valve
 * @slot - `<cgi-case>` elements, and behaviors.
 */
export class ValveElement extends instrumentElement(Valve) {}

/**
 * The symbol for a motor.
 *
 * @tag cgi-motor
 * @slot - `<cgi-case>` elements, and behaviors.
 */
export class MotorElement extends instrumentElement(Motor) {}

/**
 * The symbol for a fan.
 *
 * @tag cgi-fan
 * @slot - `<cgi-case>` elements, and behaviors.
 */
export class FanElement extends instrumentElement(Fan) {}
