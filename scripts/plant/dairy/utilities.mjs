import { clamp, drift, lag, Loop, Motor, Valve } from './equipment.mjs';

/** In m³/h. */
const COMPRESSOR_CAPACITY = 300;

/** Hot water from a gas boiler, ice water from a chiller, and compressed air. */
export class Utilities {
  units = {
    xv201: new Valve(true),
    tic202: new Loop({ sp: 88, range: [80, 95], out: 54, kp: 3, ti: 30 }),
    p203: new Motor({ ratedCurrent: 15, hours: 15_230 }),
    k211: new Motor({ ratedCurrent: 140, hours: 11_806 }),
    p213: new Motor({ ratedCurrent: 21, hours: 9640 }),
    p214: new Motor({ ratedCurrent: 21, hours: 2215, on: false }),
    k221: new Motor({ ratedCurrent: 66, hours: 20_118 }),
    k222: new Motor({ ratedCurrent: 66, hours: 3471, on: false }),
    xv224: new Valve(true),
  };
  #firing = 54;
  #hotFlow = 32;
  #iceTemperature = 1.5;
  #iceFlow = 45;
  #receiver = 7;
  #header = 6.8;
  #airFlow = 220;
  #time = 0;

  /** What the pasteurizer gets. */
  get services() {
    return {
      hotWater: this.#hotFlow > 5 ? this.units.tic202.pv : undefined,
      iceWater: this.#iceFlow > 5 ? this.#iceTemperature : undefined,
      airLow: this.#header < 4,
    };
  }

  /** In kW, by feeder. */
  get power() {
    const { p203, k211, p213, p214, k221, k222 } = this.units;
    return {
      cooling: k211.power + p213.power + p214.power,
      services: p203.power + k221.power + k222.power,
    };
  }

  step(seconds, supply, duty) {
    this.#time += seconds;
    this.#stepHotWater(seconds, supply.services, duty.heating);
    this.#stepIceWater(seconds, supply.cooling, duty.cooling);
    this.#stepAir(seconds, supply.services);
  }

  get report() {
    const { p213, p214, k221, k222 } = this.units;
    return {
      burner: this.#firing > 0,
      gasFlow: 0.7 * this.#firing,
      hotFlow: this.#hotFlow,
      hotFlowing: this.#hotFlow > 1,
      iceTemperature: this.#iceTemperature,
      iceLevel: 82 + drift(this.#time, 400),
      iceFlow: this.#iceFlow,
      icePumping: p213.on || p214.on,
      compressing: k221.on || k222.on,
      receiver: this.#receiver,
      airPressure: this.#header,
      airFlow: this.#airFlow,
      airFlowing: this.#airFlow > 1,
    };
  }

  #stepHotWater(seconds, supply, duty) {
    const { xv201, tic202, p203 } = this.units;
    p203.step(seconds, { supply, load: 0.78 + 0.02 * drift(this.#time, 53) });
    xv201.step(seconds, {
      wanted: p203.on,
      interlocks: { waterTooHot: tic202.pv > 105 },
      permissives: { pumpRunning: p203.on },
    });
    this.#firing = tic202.out * xv201.opening;
    this.#hotFlow = lag(this.#hotFlow, p203.on ? 32 + drift(this.#time, 67) : 0, seconds, 2);
    const goal = 30 + 1.3 * this.#firing - 25 * duty + drift(this.#time, 110);
    tic202.step(seconds, lag(tic202.pv, goal, seconds, 60), xv201.on);
  }

  /** The second pump stands by for the first. */
  #stepIceWater(seconds, supply, duty) {
    const { k211, p213, p214 } = this.units;
    p213.step(seconds, { supply });
    p214.step(seconds, { supply, wanted: !p213.on });
    k211.step(seconds, {
      supply,
      load: 0.35 + 0.6 * Math.min(1, duty) + 0.03 * drift(this.#time, 97),
    });
    const flow = 45 * Math.sqrt(p213.on + p214.on) * (1 + 0.02 * drift(this.#time, 41));
    const temperature = k211.on ? 1.5 + 0.3 * drift(this.#time, 150) : 12;
    this.#iceFlow = lag(this.#iceFlow, flow, seconds, 2);
    this.#iceTemperature = lag(this.#iceTemperature, temperature, seconds, k211.on ? 30 : 180);
  }

  /** The second compressor helps while the pressure is low. */
  #stepAir(seconds, supply) {
    const { k221, k222, xv224 } = this.units;
    const capacity = COMPRESSOR_CAPACITY * (k221.on + k222.on);
    const delivered = clamp(this.#airFlow + 400 * (7 - this.#receiver), 0, capacity);
    const load = 0.3 + (0.65 * delivered) / (capacity || 1);
    k221.step(seconds, { supply, load });
    k222.step(seconds, { supply, load, wanted: this.#receiver < (k222.on && !k221.on ? 8 : 6.5) });
    xv224.step(seconds, { interlocks: { receiverEmpty: this.#receiver < 1 } });
    const demand = 220 + 40 * drift(this.#time, 89);
    this.#airFlow = (demand * xv224.opening * this.#receiver) / 7;
    this.#receiver = Math.max(0, this.#receiver + ((delivered - this.#airFlow) * seconds) / 6000);
    const header = Math.max(0, this.#receiver - this.#airFlow / 1100) * xv224.opening;
    this.#header = lag(this.#header, header, seconds, xv224.on ? 2 : 30);
  }
}
