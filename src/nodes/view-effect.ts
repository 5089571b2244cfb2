import { now, Timer } from '../core/clock.js';
import { easingOf } from '../core/easing.js';
import { startUpdates, stopUpdates } from '../core/loop.js';

export const EFFECTS = ['cut', 'fade', 'slide', 'slide-back'] as const;
export type Effect = (typeof EFFECTS)[number];

export interface Pose {
  readonly opacity: number;
  /** The offset to the right, in widths of the screen. */
  readonly shift: number;
}

/**
 * Animates a view in or out. A timer ends the effect, so the effect also ends in a hidden tab,
 * which gets no frames.
 */
export class ViewEffect {
  #update: (() => void) | undefined;
  #onEnd: (() => void) | undefined;
  readonly #timer = new Timer(() => this.#finish());

  constructor(readonly show: (pose: Pose | undefined) => void) {}

  play(effect: Effect, duration: number, entering: boolean, onEnd?: () => void): void {
    this.stop();
    this.#onEnd = onEnd;
    if (effect === 'cut' || !duration) return this.#finish();
    const start = now();
    const direction = { fade: 0, slide: 1, 'slide-back': -1 }[effect] * (entering ? 1 : -1);
    this.#update = () => {
      const progress = easingOf('ease-out')(Math.min(1, (now() - start) / duration));
      const hiddenFraction = entering ? 1 - progress : progress;
      this.show({ opacity: direction ? 1 : 1 - hiddenFraction, shift: direction * hiddenFraction });
    };
    this.#update();
    startUpdates(this.#update);
    this.#timer.start(start + duration);
  }

  stop(): void {
    if (this.#update) stopUpdates(this.#update);
    this.#timer.stop();
  }

  #finish(): void {
    this.stop();
    this.show(undefined);
    this.#onEnd?.();
  }
}
