import { Behavior } from '../../core/behavior.js';
import { type Cancel, now } from '../../core/clock.js';
import { watchPresence } from '../../core/ancestors.js';
import type { Gauge } from './gauge.js';

const DURATION = 1600;
/** Any later, and the sweep would be taken for something that the plant does. */
const LATEST = 5000;

/** Takes a gauge's pointer to the end of the scale and back to the value. The arc and the number stay true. */
export class StartUpSweep extends Behavior.with({ name: 'Start-up sweep', role: 'control' }) {
  /** Where the pointer is on the scale, during the sweep. */
  fraction: number | undefined;
  #askedAt: number | undefined;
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
    if (!props.startUpSweep) this.#askedAt = this.#startedAt = undefined;
    else this.#askedAt ??= now();
    // The sweep must not hide anything abnormal.
    if (!props.startUpSweep || condition.statuses.length || !scene?.motion) return this.#end();
    if (this.#startedAt !== undefined || !this.live || now() - this.#askedAt! > LATEST) return;
    this.#startedAt = now();
    this.update();
    this.startFrames();
  }

  override update(): void {
    const time = (now() - this.#startedAt!) / DURATION;
    if (time >= 1) return this.#end();
    const rest = time < 0.5 ? 0 : (this.gauge.fraction ?? 0);
    this.fraction = rest + (1 - rest) * Math.sin(Math.PI * time) ** 2;
    this.gauge.repaintValue();
  }

  #end(): void {
    if (this.fraction === undefined) return;
    this.stopFrames();
    this.fraction = undefined;
    this.gauge.repaintValue();
  }
}
