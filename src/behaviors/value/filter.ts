import { Behavior } from '../../core/behavior.js';
import { now, Timer } from '../../core/clock.js';
import { NO_DATA, type Reading } from '../../core/reading.js';
import { announce, shouldAnnounce, dispatchFrom } from '../shared/events.js';
import { numberInput } from './value.js';

/**
 * Milliseconds between outputs while the value moves. A timer is used, since values must also change
 * without frames.
 */
const OUTPUT_INTERVAL = 32;
/** Smoothing ends within this fraction of the step, since an exponential never reaches its goal. */
const SETTLED_FRACTION = 1e-4;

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
  #stepSize = 0;
  #updatedAt = 0;
  readonly #timer = new Timer(() => this.#send(this.#advance()));

  override process(input: Reading): void {
    const before = this.#latest;
    const moved = this.#advance();
    this.#latest = numberInput(this, input);
    const { value, range } = this.#latest;
    if (value === null || before.value === null) {
      this.#goal = value ?? NaN;
      this.#value = this.#goal;
    } else if (Math.abs(value - this.#goal) >= this.props.deadband || range !== before.range) {
      if (value !== this.#goal) this.#stepSize = Math.abs(value - this.#value);
      this.#goal = value;
    }
    this.#send(this.#advance() || moved);
  }

  override dispose(): void {
    this.#timer.stop();
    this.#latest = NO_DATA;
  }

  /** Brings the value up to the present. Returns whether the value moved. */
  #advance(): boolean {
    const { smoothing, rateLimit } = this.props;
    const elapsed = now() - this.#updatedAt;
    const gap = this.#goal - this.#value;
    this.#updatedAt += elapsed;
    if (!gap) return false;
    const gapAfterSmoothing = smoothing ? Math.abs(gap) * Math.exp(-elapsed / smoothing) : 0;
    const gapAfterRateLimit = rateLimit ? Math.abs(gap) - (rateLimit * elapsed) / 1000 : 0;
    const isSmoothing = gapAfterSmoothing > SETTLED_FRACTION * this.#stepSize;
    const remainingGap = Math.max(isSmoothing ? gapAfterSmoothing : 0, gapAfterRateLimit);
    this.#value = this.#goal - Math.sign(gap) * remainingGap;
    return true;
  }

  #send(moved: boolean): void {
    const latest = this.#latest;
    const isSettled = latest.value === null || this.#value === this.#goal;
    if (isSettled) this.#timer.stop();
    else if (!this.#timer.running) this.#timer.start(now() + OUTPUT_INTERVAL);
    this.emit(latest.value === null ? latest : { ...latest, value: this.#value });
    if (moved && isSettled && shouldAnnounce(this, 'value-processed')) {
      dispatchFrom(this, 'value-processed', this.output);
    }
  }
}
