import { Behavior } from '../../core/behavior.js';
import { NO_DATA, type Reading } from '../../core/reading.js';
import { numberInput } from './number-input.js';
import { modulo, wrap } from './wrap.js';

export class InterpolateBehavior extends Behavior.with({
  name: 'Interpolate',
  role: 'value',
  needsInput: true,
  category: 'Value processing',
  description: 'Eases towards each new number. Quality passes at once.',
  properties: {
    duration: {
      type: 'duration',
      default: 200,
      cosmetic: true,
      description: 'Time to reach a new value.',
    },
    wrap,
  },
}) {
  #goal: Reading<number> = NO_DATA;
  /** How far from the goal the move began, and how much of that is left, from 1 to 0. */
  #distance = 0;
  #left = 0;
  #elapsed = 0;

  override process(input: Reading): void {
    const before = this.#goal.value;
    const { value } = (this.#goal = numberInput(this, input));
    // Easing from nothing would show values that were never measured.
    if (value === null || before === null || !this.#eases) this.#finish();
    else if (value !== before) {
      const turn = this.props.wrap;
      const distance = before + this.#distance * this.#left - value;
      this.#distance = turn ? modulo(distance + turn / 2, turn) - turn / 2 : distance;
      this.#left = 1;
      this.#elapsed = 0;
      this.startFrames();
    }
    this.#send();
  }

  override update(dt: number): void {
    this.#elapsed += dt * 1000;
    if (this.#elapsed >= this.props.duration || !this.#eases) this.#finish();
    else this.#left = (1 - this.#elapsed / this.props.duration) ** 3;
    this.#send();
  }

  override dispose(): void {
    this.#goal = NO_DATA;
  }

  get #eases(): boolean {
    return this.props.duration > 0 && !!this.node.scene?.motion;
  }

  #finish(): void {
    this.#left = this.#distance = 0;
    this.stopFrames();
  }

  #send(): void {
    const goal = this.#goal;
    if (goal.value === null || !this.#left) return this.emit(goal);
    const turn = this.props.wrap;
    const value = goal.value + this.#distance * this.#left;
    this.emit({ ...goal, value: turn ? modulo(value, turn) : value });
  }
}
