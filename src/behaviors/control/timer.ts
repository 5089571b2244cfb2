import { Behavior } from '../../core/behavior.js';
import { captureCause } from '../../core/operator-input.js';
import { now, Timer } from '../../core/clock.js';
import { dispatchFrom } from '../shared/events.js';

export class TimerBehavior extends Behavior.with({
  name: 'Timer',
  role: 'control',
  children: [],
  category: 'Control',
  description: 'Sends a timer event when its time is up, also in a hidden tab.',
  properties: {
    duration: {
      type: 'duration',
      required: true,
      min: 10,
      description: 'The time until the event.',
    },
    loop: { type: 'boolean', description: 'Starts again each time.' },
    running: {
      type: 'boolean',
      description: 'Starts the timer when the page loads. Turning this off stops it.',
    },
  },
  outputs: ['timer'],
}) {
  #startedAt = 0;
  #count = 0;
  /** True from a start until the timer is stopped or its time is up, even with no duration to wait for. */
  active = false;
  #withCause = captureCause();
  readonly #timer = new Timer(() => this.#withCause(() => this.#elapse()));

  /** Starts the timer from zero. */
  restart(): void {
    this.#count = 0;
    this.#schedule(now());
  }

  cancel(): void {
    this.active = false;
    this.#timer.stop();
  }

  override init(): void {
    if (this.props.running) this.restart();
  }

  override changed(name: string): void {
    if (name === 'running') return this.props.running ? this.restart() : this.cancel();
    if (this.active) this.#schedule(this.#startedAt);
  }

  override dispose(): void {
    this.cancel();
  }

  #schedule(from: number): void {
    this.#startedAt = from;
    this.#withCause = captureCause();
    this.active = this.live;
    if (this.live) this.#timer.start(from + (this.props.duration ?? Infinity));
  }

  #elapse(): void {
    const { duration = Infinity, loop } = this.props;
    // After a stall the timer stays on its schedule, and does not fire for the intervals that it missed.
    const intervals = Math.max(1, Math.floor((now() - this.#startedAt) / duration));
    if (loop) this.#schedule(this.#startedAt + intervals * duration);
    else this.active = false;
    this.#count++;
    if (this.isReliable) dispatchFrom(this, 'timer', { count: this.#count });
  }
}
