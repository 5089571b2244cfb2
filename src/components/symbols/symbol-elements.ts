import { instrumentElement } from '../../kit/instrument/instrument-element.js';
import { Conveyor } from './conveyors.js';
import { Battery, Breaker, Busbar, Disconnector, Generator, Transformer } from './electrical.js';
import { Cooler, HeatExchanger, Heater } from './heat-transfer.js';
import { Bubble, FlowMeter } from './instruments.js';
import { Agitator, Compressor, Fan, Motor, Pump } from './machines.js';
import { Filter, Separator } from './separation.js';
import { Damper, Valve } from './valves.js';
import { Vessel } from './vessels.js';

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
 * The symbol for a fan or a blower.
 *
 * @tag cgi-fan
 * @slot - `<cgi-case>` elements, and behaviors.
 */
export class FanElement extends instrumentElement(Fan) {}

/**
 * The symbol for a compressor.
 *
 * @tag cgi-compressor
 * @slot - `<cgi-case>` elements, and behaviors.
 */
export class CompressorElement extends instrumentElement(Compressor) {}

/**
 * The symbol for an agitator with its drive.
 *
 * @tag cgi-agitator
 * @slot - `<cgi-case>` elements, and behaviors.
 */
export class AgitatorElement extends instrumentElement(Agitator) {}

/**
 * The symbol for a damper, whose blades show its position.
 *
 * @tag cgi-damper
 * @slot - `<cgi-case>` elements, and behaviors.
 */
export class DamperElement extends instrumentElement(Damper) {}

/**
 * The symbol for a vessel, a silo, a column or a reactor, filled to its level. For a vessel with a scale, use `<cgi-tank>`.
 *
 * @tag cgi-vessel
 * @slot - Behaviors.
 */
export class VesselElement extends instrumentElement(Vessel) {}

/**
 * The symbol for a heat exchanger.
 *
 * @tag cgi-heat-exchanger
 * @slot - `<cgi-case>` elements, and behaviors.
 */
export class HeatExchangerElement extends instrumentElement(HeatExchanger) {}

/**
 * The symbol for a heater, a furnace or a boiler.
 *
 * @tag cgi-heater
 * @slot - `<cgi-case>` elements, and behaviors.
 */
export class HeaterElement extends instrumentElement(Heater) {}

/**
 * The symbol for a chiller, a cooling tower or an air cooler.
 *
 * @tag cgi-cooler
 * @slot - `<cgi-case>` elements, and behaviors.
 */
export class CoolerElement extends instrumentElement(Cooler) {}

/**
 * The symbol for a filter or a strainer.
 *
 * @tag cgi-filter
 * @slot - `<cgi-case>` elements, and behaviors.
 */
export class FilterElement extends instrumentElement(Filter) {}

/**
 * The symbol for a separator, such as a cyclone or a centrifuge.
 *
 * @tag cgi-separator
 * @slot - `<cgi-case>` elements, and behaviors.
 */
export class SeparatorElement extends instrumentElement(Separator) {}

/**
 * The symbol for a conveyor, which is as long as its box.
 *
 * @tag cgi-conveyor
 * @slot - `<cgi-case>` elements, and behaviors.
 */
export class ConveyorElement extends instrumentElement(Conveyor) {}

/**
 * The symbol for a flow meter, with its reading.
 *
 * @tag cgi-flow-meter
 * @slot - Behaviors.
 */
export class FlowMeterElement extends instrumentElement(FlowMeter) {}

/**
 * An instrument bubble, with its label inside and its reading beside it.
 *
 * @tag cgi-bubble
 * @slot - Behaviors.
 */
export class BubbleElement extends instrumentElement(Bubble) {}

/**
 * The symbol for a circuit breaker or a contactor. Closed is the state `on`.
 *
 * @tag cgi-breaker
 * @slot - `<cgi-case>` elements, and behaviors.
 */
export class BreakerElement extends instrumentElement(Breaker) {}

/**
 * The symbol for a disconnector or an earthing switch. Closed is the state `on`.
 *
 * @tag cgi-disconnector
 * @slot - `<cgi-case>` elements, and behaviors.
 */
export class DisconnectorElement extends instrumentElement(Disconnector) {}

/**
 * The symbol for a transformer.
 *
 * @tag cgi-transformer
 * @slot - `<cgi-case>` elements, and behaviors.
 */
export class TransformerElement extends instrumentElement(Transformer) {}

/**
 * The symbol for a generator, an inverter or a supply from the grid.
 *
 * @tag cgi-generator
 * @slot - `<cgi-case>` elements, and behaviors.
 */
export class GeneratorElement extends instrumentElement(Generator) {}

/**
 * The symbol for a battery, filled to its charge.
 *
 * @tag cgi-battery
 * @slot - Behaviors.
 */
export class BatteryElement extends instrumentElement(Battery) {}

/**
 * The symbol for a busbar, which is as long as its box.
 *
 * @tag cgi-busbar
 * @slot - `<cgi-case>` elements, and behaviors.
 */
export class BusbarElement extends instrumentElement(Busbar) {}
