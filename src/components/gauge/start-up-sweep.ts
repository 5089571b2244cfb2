import { Behavior } from '../../core/behavior.js';
import { type Cancel, now } from '../../core/clock.js';
import { watchPresence } from '../../core/ancestors.js';
import type { Gauge } from './gauge.js';

const DURATION = 1600;
/** In milliseconds. The operator would mistake a later sweep for a change in the plant. */
const MAX_DELAY = 5000;

/** Moves a gauge's pointer to the end of the scale and back to the value. The arc and the number still show the real value. */
export class StartUpSweep extends Behavior.with({ name: 'Start-up sweep', role: 'control' }) {
  /** Where the pointer is on the scale, during the sweep. */
  fraction: number | undefined;
  #requestedAt: number | undefined;
  #startedAt: number | undefined;
  #unwatch: Cancel | undefined;

  constructor(readonly gauge: Gauge) {
    super();
  }

  override init(): void {
    this.#unwatch = watchPresence(this.node, () => this.refresh());
    this.refresh();
  }

  override dispose(): void {
    this.#unwatch?.();
    this.#end();
  }

  refresh(): void {
    const { props, condition, scene } = this.gauge;
    if (!props.startUpSweep) {
      this.#requestedAt = undefined;
      this.#startedAt = undefined;
      return this.#end();
    }
    this.#requestedAt ??= now();
    // The sweep must not hide anything abnormal.
    if (condition.statuses.length || !scene?.motion) return this.#end();
    if (this.#startedAt !== undefined || !this.live || now() - this.#requestedAt > MAX_DELAY)
      return;
    this.#startedAt = now();
    this.update();
    this.startFrames();
  }

  override update(): void {
    const progress = (now() - this.#startedAt!) / DURATION;
    if (progress >= 1) return this.#end();
    const baseFraction = progress < 0.5 ? 0 : (this.gauge.fraction ?? 0);
    this.fraction = baseFraction + (1 - baseFraction) * Math.sin(Math.PI * progress) ** 2;
    this.gauge.repaintValue();
  }

  #end(): void {
    if (this.fraction === undefined) return;
    this.stopFrames();
    this.fraction = undefined;
    this.gauge.repaintValue();
  }
}
