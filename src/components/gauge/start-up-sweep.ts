import { Behavior } from '../../core/behavior.js';
import { type Cancel, now } from '../../core/clock.js';
import { Drive, RANK } from '../../core/drive.js';
import { watchPresence } from '../../core/presence.js';
import { readingOf } from '../../core/reading.js';
import { placeOn } from '../../kit/instrument/settings.js';
import { Step } from '../../kit/instrument/step.js';
import type { Gauge } from './gauge.js';

const DURATION = 1600;
/** Any later, and it would be taken for something that the plant does. */
const LATEST = 5000;

/** Takes a gauge's pointer to the end of the scale and back to the value. All else stays true. */
export class StartUpSweep extends Behavior.with({ name: 'Start-up sweep', role: 'control' }) {
  #askedAt: number | undefined;
  #startedAt: number | undefined;
  #drive: Drive | undefined;
  #unwatch: Cancel | undefined;

  constructor(readonly gauge: Gauge) {
    super();
    gauge.feed.append(new Step(() => this.refresh()));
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
    const { props, condition, scene, face } = this.gauge;
    if (!props.startUpSweep) this.#askedAt = this.#startedAt = undefined;
    else this.#askedAt ??= now();
    // A show must not stand in the way of anything abnormal.
    if (!props.startUpSweep || condition.statuses.length || !scene?.motion) return this.#end();
    if (this.#startedAt !== undefined || !this.live || now() - this.#askedAt! > LATEST) return;
    this.#startedAt = now();
    this.#drive = new Drive(face.pointer, 'rotation', { badged: false, rank: RANK.animation });
    this.update();
    this.startFrames();
  }

  override update(): void {
    const { props, settings, reading } = this.gauge;
    const time = (now() - this.#startedAt!) / DURATION;
    if (time >= 1) return this.#end();
    const rest = time < 0.5 ? 0 : placeOn(settings, reading.value!);
    const share = rest + (1 - rest) * Math.sin(Math.PI * time) ** 2;
    this.#drive?.write(readingOf(props.startAngle + (props.endAngle - props.startAngle) * share));
  }

  #end(): void {
    this.stopFrames();
    this.#drive?.release();
    this.#drive = undefined;
  }
}
