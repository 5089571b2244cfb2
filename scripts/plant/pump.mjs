/** A jog ends by itself unless it is asked for again within this. */
const WATCHDOG = 750;

const towards = (value, goal, share) => value + (goal - value) * share;
const rounded = (value) => Number(value.toFixed(2));

/** A pump with a bearing that overheats at full speed, and a trip that its PLC latches. */
export class Pump {
  running = false;
  setpoint = 60;
  speed = 0;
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
    this.bearing = towards(this.bearing, 35 + 70 * (this.speed / 100) ** 2, seconds / 12);
    if (this.bearing >= 95 && !this.tripped) {
      Object.assign(this, { tripped: true, tripAcked: false, running: false });
    }
    if (this.bearing < 70) this.tripped = false;
  }

  get flow() {
    return 0.45 * this.speed;
  }

  get state() {
    return {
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
