import type { ReactiveController, ReactiveElement } from 'lit';
import { Timer } from '../../core/clock.js';
import { currentBeat, HALF_PERIOD } from '../../render/blinker.js';

/**
 * Blinks the elements of a host's template that have the class `blink`, in step with everything else
 * that blinks. In an element that holds an `icon()`, only the icon blinks. The template must have one outer element.
 */
export class BlinkController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #timer = new Timer(() => this.hostUpdated());

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdated(): void {
    const root = this.#host.renderRoot;
    const blinks =
      !!root.querySelector('.blink') && !matchMedia('(prefers-reduced-motion)').matches;
    const beat = currentBeat();
    root.firstElementChild?.classList.toggle('blink-off', blinks && beat % 2 === 1);
    this.#timer.start(blinks ? (beat + 1) * HALF_PERIOD : Infinity);
  }

  hostDisconnected(): void {
    this.#timer.stop();
  }
}
