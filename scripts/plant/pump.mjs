/** A jog ends by itself unless it is asked for again within this. */
const WATCHDOG = 750;

/** In seconds. */
const VALVE_TRAVEL = 3;

const towards = (value, goal, share) => value + (goal - value) * share;
const rounded = (value) => Number(value.toFixed(2));

/** A pump with a bearing that overheats at full speed, and a trip that its PLC latches. */
export class Pump {
  running = false;
  setpoint = 60;
  speed = 0;
  /** Of its discharge valve, from 0 to 1. */
  opening = 0;
  bearing = 35;
  tripped = false;
  tripAcked = true;
  jogUntil = 0;

  get jogging() {
    return Date.now() < this.jogUntil;
  }

  /** The checks belong here, in the device. A screen only asks. */
  command(name, value) {
    if (name === 'mode' && (value === 0 || value === 1)) this.running = !!value && !this.tripped;
    if (name === 'jog') this.jogUntil = value === true && !this.tripped ? Date.now() + WATCHDOG : 0;
    if (name === 'speed' && typeof value === 'number' && value >= 20 && value <= 100)
      this.setpoint = value;
    if (name === 'ack' && value === true) this.tripAcked = true;
  }

  step(seconds) {
    this.speed = towards(
      this.speed,
      this.running ? this.setpoint : this.jogging ? 40 : 0,
      Math.min(1, seconds),
    );
    this.opening = Math.min(
      1,
      Math.max(0, this.opening + (this.running ? seconds : -seconds) / VALVE_TRAVEL),
    );
    this.bearing = towards(this.bearing, 35 + 70 * (this.speed / 100) ** 2, seconds / 12);
    if (this.bearing >= 95 && !this.tripped) {
      Object.assign(this, { tripped: true, tripAcked: false, running: false });
    }
    if (this.bearing < 70) this.tripped = false;
  }

  get flow() {
    return 0.45 * this.speed * this.opening;
  }

  get state() {
    const { running, opening } = this;
    const travelling = running ? opening < 1 : opening > 0;
    return {
      state: this.tripped ? 2 : travelling ? 4 - running : +(running || this.jogging),
      valve: travelling ? 3 - running : +running,
      flowing: this.flow > 0.5,
      flow: rounded(this.flow),
      current: rounded(26 * (this.speed / 100) ** 2),
      mode: this.tripped ? 2 : +this.running,
      jog: this.jogging,
      setpoint: this.setpoint,
      pressure: rounded(9.4 * (this.speed / 100) ** 2),
      // In counts, as an analog input card gives it.
      bearing: Math.round((this.bearing / 120) * 27648),
      status: +this.tripped | (+this.tripAcked << 1),
    };
  }
}
