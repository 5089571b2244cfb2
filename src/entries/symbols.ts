import { define } from '../markup/define.js';
import {
  AgitatorElement,
  BatteryElement,
  BreakerElement,
  BubbleElement,
  BusbarElement,
  CompressorElement,
  ConveyorElement,
  CoolerElement,
  DamperElement,
  DisconnectorElement,
  FanElement,
  FilterElement,
  FlowMeterElement,
  GeneratorElement,
  HeatExchangerElement,
  HeaterElement,
  MotorElement,
  PumpElement,
  SeparatorElement,
  TransformerElement,
  ValveElement,
  VesselElement,
} from '../components/symbols/symbol-elements.js';
import { CaseElement } from '../kit/state/case-element.js';

define('cgi-pump', PumpElement);
define('cgi-valve', ValveElement);
define('cgi-motor', MotorElement);
define('cgi-fan', FanElement);
define('cgi-compressor', CompressorElement);
define('cgi-agitator', AgitatorElement);
define('cgi-damper', DamperElement);
define('cgi-vessel', VesselElement);
define('cgi-heat-exchanger', HeatExchangerElement);
define('cgi-heater', HeaterElement);
define('cgi-cooler', CoolerElement);
define('cgi-filter', FilterElement);
define('cgi-separator', SeparatorElement);
define('cgi-conveyor', ConveyorElement);
define('cgi-flow-meter', FlowMeterElement);
define('cgi-bubble', BubbleElement);
define('cgi-breaker', BreakerElement);
define('cgi-disconnector', DisconnectorElement);
define('cgi-transformer', TransformerElement);
define('cgi-generator', GeneratorElement);
define('cgi-battery', BatteryElement);
define('cgi-busbar', BusbarElement);
define('cgi-case', CaseElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-pump': PumpElement;
    'cgi-valve': ValveElement;
    'cgi-motor': MotorElement;
    'cgi-fan': FanElement;
    'cgi-compressor': CompressorElement;
    'cgi-agitator': AgitatorElement;
    'cgi-damper': DamperElement;
    'cgi-vessel': VesselElement;
    'cgi-heat-exchanger': HeatExchangerElement;
    'cgi-heater': HeaterElement;
    'cgi-cooler': CoolerElement;
    'cgi-filter': FilterElement;
    'cgi-separator': SeparatorElement;
    'cgi-conveyor': ConveyorElement;
    'cgi-flow-meter': FlowMeterElement;
    'cgi-bubble': BubbleElement;
    'cgi-breaker': BreakerElement;
    'cgi-disconnector': DisconnectorElement;
    'cgi-transformer': TransformerElement;
    'cgi-generator': GeneratorElement;
    'cgi-battery': BatteryElement;
    'cgi-busbar': BusbarElement;
    'cgi-case': CaseElement;
  }
}

export {
  AgitatorElement,
  BatteryElement,
  BreakerElement,
  BubbleElement,
  BusbarElement,
  CompressorElement,
  ConveyorElement,
  CoolerElement,
  DamperElement,
  DisconnectorElement,
  FanElement,
  FilterElement,
  FlowMeterElement,
  GeneratorElement,
  HeatExchangerElement,
  HeaterElement,
  MotorElement,
  PumpElement,
  SeparatorElement,
  TransformerElement,
  ValveElement,
  VesselElement,
  CaseElement,
};
export * from './pipes.js';
