import { clamp, drift, isWithin, lag, Loop, Motor, Valve } from './equipment.mjs';

/** In °C. Milk that is colder than this at the end of the holding tube is diverted. */
const LEGAL_TEMPERATURE = 72;
/** In °C. The milk's temperatures after heat recovery, ahead of the heater and ahead of the cooler. */
const [PREHEATED, PRECOOLED] = [62, 12];
/** In m³. */
const [SILO_VOLUME, TANK_VOLUME, HOLDING_VOLUME] = [60, 30, 0.11];
/** In m³/h. */
const [RATED_FLOW, TANKER_FLOW] = [20, 40];

const RECIPE_LIMITS = {
  product: [1, 3],
  volume: [5, 200],
  fat: [0.1, 4],
  flow: [10, 25],
  temperature: [73, 80],
  pressure: [100, 220],
  outlet: [3, 8],
};

/** The product that the line makes. A download is taken whole or not at all. */
class Recipe {
  report = {
    batch: 'M-2417',
    product: 1,
    volume: 120,
    fat: 3.5,
    flow: 20,
    temperature: 75,
    pressure: 180,
    outlet: 4,
  };
  #onDownload;

  constructor(onDownload) {
    this.#onDownload = onDownload;
  }

  command(name, values) {
    const limits = Object.entries(RECIPE_LIMITS);
    if (name !== 'all' || typeof values?.batch !== 'string') return;
    if (!limits.every(([key, range]) => isWithin(values[key], ...range))) return;
    const isNewBatch = values.batch !== this.report.batch;
    for (const key of Object.keys(this.report)) this.report[key] = values[key];
    this.#onDownload(this.report, isNewBatch);
  }
}

/** Raw milk from two silos is skimmed, homogenized, heated, held and cooled, and goes to the filler. */
export class Pasteurizer {
  units = {
    xv101: new Valve(true),
    xv102: new Valve(false),
    p103: new Motor({ ratedCurrent: 14, hours: 8412 }),
    fic103: new Loop({ sp: 20, range: RECIPE_LIMITS.flow, out: 71.4, kp: 1.5, ti: 3 }),
    s104: new Motor({ ratedCurrent: 42, hours: 8377 }),
    h105: new Motor({ ratedCurrent: 160, hours: 6120 }),
    tic106: new Loop({ sp: 75, range: RECIPE_LIMITS.temperature, out: 50, kp: 4, ti: 8 }),
    tic108: new Loop({ sp: 4, range: RECIPE_LIMITS.outlet, out: 54, kp: 6, ti: 8, cooling: true }),
    p109: new Motor({ ratedCurrent: 11, hours: 7954 }),
    recipe: new Recipe((recipe, isNewBatch) => this.#apply(recipe, isNewBatch)),
  };
  #silos = [64, 88];
  #activeSilo = 0;
  #tank = 58;
  #forward = true;
  #fat = 3.5;
  #pressure = 180;
  #fillerFlow = RATED_FLOW;
  #batchDone = 47.2;
  /** For how many seconds the feed pump has had no flow. */
  #starved = 0;
  #time = 0;

  get flow() {
    return this.units.fic103.pv;
  }

  /** In m³/h of pasteurized milk. */
  get output() {
    return this.#forward ? this.flow : 0;
  }

  /** The shares of the heater's and the cooler's rated duty. */
  get duty() {
    const share = this.flow / RATED_FLOW / 100;
    return { heating: this.units.tic106.out * share, cooling: this.units.tic108.out * share };
  }

  /** Why there is no output, if there is none. */
  get stoppedBy() {
    if (this.units.p103.tripped) return 'trips';
    if (!this.units.p103.on) return 'waiting';
    return this.#forward ? undefined : 'diverted';
  }

  get power() {
    const { p103, s104, h105, p109 } = this.units;
    return p103.power + s104.power + h105.power + p109.power;
  }

  /** `hotWater` and `iceWater` are temperatures, or undefined while that water does not flow. */
  step(seconds, { supply, hotWater, iceWater, airLow }) {
    this.#time += seconds;
    this.#stepSilos(seconds, airLow);
    this.#stepFeed(seconds, supply);
    this.#stepTemperatures(seconds, hotWater, iceWater);
    this.#stepTank(seconds, supply);
  }

  get report() {
    const { s104, tic106, p103 } = this.units;
    const flowing = this.flow > 1;
    const cream = s104.on ? (this.flow * (4.2 - this.#fat)) / 40 : 0;
    return {
      silo1: this.#silos[0],
      silo2: this.#silos[1],
      rawTemperature: 4.1 + 0.2 * drift(this.#time, 900),
      flowing,
      fromSilo1: flowing && this.#forward && this.units.xv101.opening > 0,
      fromSilo2: flowing && this.#forward && this.units.xv102.opening > 0,
      forward: this.#forward,
      producing: flowing && this.#forward,
      diverting: flowing && !this.#forward,
      heating: tic106.out > 0 && tic106.pv > PREHEATED + 1,
      cooling: this.units.tic108.pv < PRECOOLED - 1,
      holdingTime: p103.on && flowing ? Math.min(60, (3600 * HOLDING_VOLUME) / this.flow) : 0,
      cream,
      fat: this.#fat,
      pressure: this.#pressure,
      tank: this.#tank,
      fillerFlow: this.#fillerFlow,
      filling: this.#fillerFlow > 1,
      batchDone: this.#batchDone,
    };
  }

  #apply({ flow, temperature, outlet }, isNewBatch) {
    this.units.fic103.sp = flow;
    this.units.tic106.sp = temperature;
    this.units.tic108.sp = outlet;
    if (isNewBatch) this.#batchDone = 0;
  }

  /** One silo feeds the line while tankers fill the other. The next valve opens before the last one closes. */
  #stepSilos(seconds, airLow) {
    const valves = [this.units.xv101, this.units.xv102];
    if (this.#silos[this.#activeSilo] < 15) this.#activeSilo = 1 - this.#activeSilo;
    const active = valves[this.#activeSilo];
    const open = valves[0].opening + valves[1].opening;
    for (const [index, valve] of valves.entries()) {
      const level = this.#silos[index];
      const drawn = open ? (this.output * valve.opening) / open : 0;
      const filled = valve !== active && level < 88 ? TANKER_FLOW : 0;
      this.#silos[index] = clamp(level + ((filled - drawn) * seconds) / 36 / SILO_VOLUME, 0, 100);
      valve.step(seconds, {
        wanted: valve === active || active.opening < 1,
        interlocks: { airPressureLow: airLow },
        permissives: { siloNotEmpty: level > 5 },
      });
    }
  }

  #stepFeed(seconds, supply) {
    const { xv101, xv102, p103, fic103, s104, h105, recipe } = this.units;
    const inlet = Math.min(1, xv101.opening + xv102.opening);
    this.#starved = this.flow < 1 && (p103.on || p103.tripped) ? this.#starved + seconds : 0;
    p103.step(seconds, {
      supply,
      wanted: this.#tank < (p103.on ? 96 : 80),
      load: 0.25 + (0.7 * fic103.out) / 100,
      interlocks: { dryRun: p103.on && inlet === 0, noFlow: p103.tripped && this.#starved > 2 },
      permissives: { siloValveOpen: inlet === 1 },
    });
    const flow = p103.on ? 0.28 * fic103.out * inlet * (1 + 0.02 * drift(this.#time, 47)) : 0;
    const atSpeed = p103.on && this.flow > flow / 2;
    fic103.step(seconds, lag(this.flow, flow, seconds, 2), atSpeed);

    s104.step(seconds, { supply, load: 0.5 + this.flow / 70 });
    h105.step(seconds, {
      supply,
      wanted: this.flow > 5,
      load: 0.1 + (this.#pressure * this.flow) / 5200,
      permissives: { feedPumpRunning: p103.on },
    });
    const fat = s104.on ? recipe.report.fat + 0.02 * drift(this.#time, 83) : 4.2;
    const pressure = h105.on ? recipe.report.pressure + 2 * drift(this.#time, 31) : 0;
    this.#fat = lag(this.#fat, fat, seconds, 10);
    this.#pressure = lag(this.#pressure, pressure, seconds, 3);
  }

  #stepTemperatures(seconds, hotWater, iceWater) {
    const { tic106, tic108, p103 } = this.units;
    const dwell = RATED_FLOW / Math.max(10, p103.on ? this.flow : RATED_FLOW);
    const exchange = (milk, water, share) => milk + ((water ?? milk) - milk) * Math.min(1, share);
    const heated = exchange(PREHEATED, hotWater, (tic106.out / 100) * dwell);
    const cooled = exchange(PRECOOLED, iceWater, (tic108.out / 71) * dwell);
    const disturbance = 0.4 * drift(this.#time, 71);
    tic106.step(seconds, lag(tic106.pv, heated + disturbance, seconds, 10), hotWater !== undefined);
    tic108.step(seconds, lag(tic108.pv, cooled + disturbance, seconds, 10), iceWater !== undefined);
    this.#forward = tic106.pv >= LEGAL_TEMPERATURE + (this.#forward ? 0 : 0.5);
  }

  #stepTank(seconds, supply) {
    const { p109, recipe } = this.units;
    p109.step(seconds, {
      supply,
      wanted: this.#tank > (p109.on ? 8 : 20),
      load: 0.75 + 0.03 * drift(this.#time, 59),
      interlocks: { dryRun: p109.on && this.#tank < 2 },
    });
    const drawn = p109.on ? 14 + this.#tank / 10 + drift(this.#time, 130) : 0;
    this.#fillerFlow = lag(this.#fillerFlow, drawn, seconds, 2);
    const rise = ((this.output - this.#fillerFlow) * seconds) / 36 / TANK_VOLUME;
    this.#tank = clamp(this.#tank + rise, 0, 100);
    this.#batchDone = (this.#batchDone + (this.output * seconds) / 3600) % recipe.report.volume;
  }
}
