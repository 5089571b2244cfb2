import type { Value } from '../../../core/reading.js';
import { Commander, type Owner } from './commander.js';
import { Handover, type Seat } from './handover.js';
import type { TagWatch, Target } from './tag-watch.js';

const commanders = new Handover<Commander>();

interface Control extends Owner {
  /** Its accessible name, or an empty one. */
  name(): string;
  /** What tells it from other controls of its tag and its name. */
  identity(): unknown[];
}

/** Keeps a command in doubt with its tag and its device, while controls come, go and turn to others. */
export class Desk {
  commander: Commander;
  /** The device that the tag pointed at, when last looked at. */
  #device: string | undefined;

  constructor(
    readonly bound: TagWatch,
    readonly control: Control,
  ) {
    this.commander = new Commander(control);
  }

  /** The value asked for on the tag and the device that are shown, while that may yet come true. */
  get requested(): Value | undefined {
    const { request, seat, outstanding } = this.commander;
    const { bound } = this;
    return bound.isAt(request?.target) && bound.spec?.device === seat?.device
      ? outstanding
      : undefined;
  }

  seatAt({ store, tag }: Target, device = this.bound.device): Seat {
    const name = this.control.name();
    const control = JSON.stringify([name, ...this.control.identity()]);
    return { store, tag, device, control, subject: name ? `${name} (${tag})` : tag };
  }

  /** Points the control at another tag. */
  point(target: Target | undefined, onPage: boolean): void {
    if (onPage && this.bound.target) {
      this.#turnAway();
      this.commander.dismiss();
    }
    this.bound.point(target);
    this.#device = this.bound.device;
  }

  /** Returns whether its tag points at another device now. */
  followDevice(): boolean {
    const { device } = this.bound;
    if (device === this.#device) return false;
    this.#device = device;
    if (device && device !== this.commander.seat?.device) this.#turnAway();
    return !!device;
  }

  /** The control has left the page. */
  leave(): void {
    if (this.commander.outstanding === undefined) this.commander.markSeen();
    else this.#handOver();
  }

  /** Takes up what a control like it has left. */
  succeed(seat: Seat): void {
    const { status = 'confirmed' } = this.commander.request ?? {};
    const left = status === 'confirmed' && commanders.take(seat);
    if (!left) return;
    left.passTo(this.control);
    this.commander = left;
  }

  #turnAway(): void {
    if (this.commander.request?.status === 'unconfirmed') this.#handOver();
  }

  #handOver(): void {
    const { commander } = this;
    commander.passTo(undefined);
    commanders.leave(commander.seat!, commander);
    this.commander = new Commander(this.control);
  }
}
