import { Behavior } from '../../core/behavior.js';
import { now, Timer } from '../../core/clock.js';
import { NO_DATA, type Reading } from '../../core/reading.js';
import { announce, announces, dispatchFrom } from '../shared/announce.js';
import { numberInput } from './number-input.js';

/**
 * Milliseconds between outputs while the value moves. A timer is used, since values must also change
 * without frames.
 */
const TICK = 32;
/** Smoothing ends within this fraction of the step, since an exponential never reaches its goal. */
const CLOSE_ENOUGH = 1e-4;

export class FilterBehavior extends Behavior.with({
  name: 'Filter',
  role: 'value',
  needsInput: true,
  category: 'Value processing',
  description: 'Filters a noisy number. A change of quality or range is passed on at once.',
  properties: {
    deadband: { type: 'number', default: 0, min: 0, description: 'Smaller changes are ignored.' },
    smoothing: { type: 'duration', default: 0, description: 'Time constant of a first-order lag.' },
    rateLimit: { type: 'number', min: 1e-9, description: 'The largest change in one second.' },
    announce,
  },
  outputs: ['value-processed'],
}) {
  #latest: Reading<number> = NO_DATA;
  #goal = NaN;
  #value = NaN;
  #step = 0;
  #updatedAt = 0;
  readonly #timer = new Timer(() => this.#send(this.#advance()));

  override process(input: Reading): void {
    const before = this.#latest;
    const moved = this.#advance();
    this.#latest = numberInput(this, input);
    const { value, range } = this.#latest;
    if (value === null || before.value === null) this.#value = this.#goal = value ?? NaN;
    else if (Math.abs(value - this.#goal) >= this.props.deadband || range !== before.range) {
      if (value !== this.#goal) this.#step = Math.abs(value - this.#value);
      this.#goal = value;
    }
    this.#send(this.#advance() || moved);
  }

  override dispose(): void {
    this.#timer.stop();
    this.#latest = NO_DATA;
  }

  /** Brings the value up to the present. Returns whether it moved. */
  #advance(): boolean {
    const { smoothing, rateLimit } = this.props;
    const elapsed = now() - this.#updatedAt;
    const gap = this.#goal - this.#value;
    this.#updatedAt += elapsed;
    if (!gap) return false;
    const lagging = smoothing ? Math.abs(gap) * Math.exp(-elapsed / smoothing) : 0;
    const limited = rateLimit ? Math.abs(gap) - (rateLimit * elapsed) / 1000 : 0;
    const left = Math.max(lagging > CLOSE_ENOUGH * this.#step ? lagging : 0, limited);
    this.#value = this.#goal - Math.sign(gap) * left;
    return true;
  }

  #send(moved: boolean): void {
    const latest = this.#latest;
    const arrived = latest.value === null || this.#value === this.#goal;
    if (arrived) this.#timer.stop();
    else if (!this.#timer.running) this.#timer.start(now() + TICK);
    this.emit(latest.value === null ? latest : { ...latest, value: this.#value });
    if (moved && arrived && announces(this, 'value-processed')) {
      dispatchFrom(this, 'value-processed', this.output);
    }
  }
}
