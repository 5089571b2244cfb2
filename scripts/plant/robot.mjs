/** In seconds. */
const MOVE = 1.4;
/** In degrees a second. */
const MANUAL_SPEED = 45;
const LIMITS = [170, 80, 70, 180, 120, 180];

const above = (turn) => [turn, -12, 8, 0, -86, turn];
const down = (turn) => [turn, -30, -5, 0, -55, turn];

/** Each step: the angles of the six joints, the gripper's opening, and where the carton is on the way there. */
const PROGRAM = [
  [above(-55), 100, 'waiting'],
  [down(-55), 100, 'waiting'],
  [down(-55), 0, 'waiting'],
  [above(-55), 0, 'held'],
  [[0, 5, 10, 35, -60, 0], 0, 'held'],
  [above(55), 0, 'held'],
  [down(55), 0, 'held'],
  [down(55), 100, 'placed'],
  [above(55), 100, 'placed'],
  [[0, 5, 10, -35, -60, 0], 100, 'waiting'],
];

const rounded = (value) => Number(value.toFixed(1));

/** A six-axis arm that moves cartons from one table to another, or in manual mode goes where it is told. */
export class Robot {
  auto = true;
  /** While true, joint 3 reports nothing. */
  unplugged = false;
  angles = [...PROGRAM.at(-1)[0]];
  gripper = 100;
  #targets = [...this.angles];
  #torques = this.angles.map(() => 20);
  #from = [...this.angles, this.gripper];
  #step = 0;
  #elapsed = 0;

  /** The checks belong here, in the device. A screen only asks. */
  command(name, value) {
    const joint = /^j([1-6])$/.exec(name)?.[1] - 1;
    if (name === 'unplugged' && typeof value === 'boolean') this.unplugged = value;
    if (name === 'mode' && (value === 0 || value === 1)) {
      this.auto = !!value;
      this.#begin(this.#step);
    }
    if (!this.auto && typeof value === 'number' && Math.abs(value) <= LIMITS[joint])
      this.#targets[joint] = value;
  }

  step(seconds) {
    const before = this.angles;
    if (this.auto) this.#runProgram(seconds);
    else {
      const most = MANUAL_SPEED * seconds;
      this.angles = before.map(
        (angle, i) => angle + Math.max(-most, Math.min(most, this.#targets[i] - angle)),
      );
    }
    this.#torques = this.#torques.map((torque, i) => {
      const load =
        8 +
        (i === 1 ? 26 : i === 2 ? 18 : 4) +
        (0.55 * Math.abs(this.angles[i] - before[i])) / seconds;
      return torque + (load - torque) * Math.min(1, 4 * seconds);
    });
  }

  get state() {
    return {
      mode: +this.auto,
      manual: !this.auto,
      unplugged: this.unplugged,
      gripper: rounded(this.gripper),
      carton: PROGRAM[this.#step][2],
    };
  }

  /** Each joint that has something to report, with its number. */
  get joints() {
    return this.angles
      .map((angle, i) => [
        i + 1,
        {
          angle: rounded(angle),
          target: rounded(this.#targets[i]),
          torque: rounded(this.#torques[i]),
        },
      ])
      .filter(([number]) => number !== 3 || !this.unplugged);
  }

  #begin(step) {
    [this.#step, this.#elapsed] = [step % PROGRAM.length, 0];
    this.#from = [...this.angles, this.gripper];
    this.#targets = this.auto ? [...PROGRAM[this.#step][0]] : this.angles.map(Math.round);
  }

  #runProgram(seconds) {
    const [angles, gripper] = PROGRAM[this.#step];
    const done = Math.min(1, (this.#elapsed += seconds) / MOVE);
    const eased = done * done * (3 - 2 * done);
    const now = [...angles, gripper].map(
      (goal, i) => this.#from[i] + (goal - this.#from[i]) * eased,
    );
    [this.angles, this.gripper] = [now.slice(0, 6), now[6]];
    if (done === 1) this.#begin(this.#step + 1);
  }
}
