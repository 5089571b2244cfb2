import { type Cancel, now, Timer } from '../../../core/clock.js';
import type { WriteResult } from '../../../data/command.js';
import { type Feedback, watchFeedback } from '../../../data/feedback.js';
import type { Haste } from '../../../data/tag-spec.js';
import type { Target } from '../shared/tag-watch.js';

/** What a jog needs of its button. */
export interface Jogger {
  send(on: boolean, haste: Haste | undefined): Promise<WriteResult> | undefined;
  /** Ends the press, as it has lasted too long. */
  expire(): void;
  /** Ends the press if `held`, and shows why it has had no effect. */
  refuse(target: Target | undefined, reason: string, held: boolean): void;
  onChange(): void;
}

interface Hold {
  readonly target: Target | undefined;
  readonly ends: number;
  readonly interval: number;
  /** What would show that the device is off again. */
  readonly off: Feedback | undefined;
  count: number;
  refused: boolean;
}

/** A release that the device has not yet been seen to follow. */
interface Doubt {
  readonly target: Target;
  readonly off: Feedback;
  /** True once it is known that the release may not have arrived. */
  lost: boolean;
  cancel?: Cancel | undefined;
}

/** The commands of a momentary button: true, perhaps again and again, and then false exactly once. */
export class Jog {
  #hold: Hold | undefined;
  readonly #doubts = new Set<Doubt>();
  #watching = true;
  readonly #timer = new Timer(() => this.#tick());

  constructor(readonly button: Jogger) {}

  /** The tags that may still be on. */
  get unreleased(): Target[] {
    const lost = [...this.#doubts].filter((doubt) => doubt.lost);
    return [...new Map(lost.map(({ target }) => [target.tag, target])).values()];
  }

  start(target: Target | undefined, maxHold: number, keepalive = Infinity): void {
    const spec = target?.store.spec(target.tag);
    const off =
      target &&
      (spec?.feedback?.(false) ?? { ...target, place: spec?.place, value: false, tolerance: 0 });
    const interval = target ? keepalive : Infinity;
    this.#hold = { target, ends: now() + maxHold, interval, off, count: 0, refused: false };
    this.#tick();
  }

  async release(): Promise<void> {
    const hold = this.#hold!;
    const { target, off } = hold;
    this.#hold = undefined;
    this.#timer.stop();
    const doubt = target && off && { target, off, lost: false };
    if (doubt) this.#doubts.add(doubt);
    this.watch(this.#watching);
    const { status } = (await this.button.send(false, 'release')) ?? {};
    if (!doubt) return;
    if (status === 'confirmed' || status === 'sent') {
      this.#settle(
        (other) =>
          other.off.tag === off.tag &&
          other.off.place === off.place &&
          (other.lost || other === doubt),
      );
    } else if (hold.refused) this.#settle((other) => other === doubt);
    else if (this.#doubts.has(doubt)) {
      doubt.lost = true;
      this.button.onChange();
    }
  }

  /** Waits for devices to report off, but only while its button is on the page. */
  watch(watching: boolean): void {
    this.#watching = watching;
    for (const doubt of this.#doubts) {
      const settle = () => this.#settle((other) => other === doubt);
      if (watching) doubt.cancel ??= watchFeedback(doubt.off, settle, { stored: true });
      else doubt.cancel = void doubt.cancel?.();
    }
  }

  #tick(): void {
    const hold = this.#hold!;
    if (now() >= hold.ends) return this.button.expire();
    this.#timer.start(Math.min(hold.ends, now() + hold.interval));
    const first = !hold.count++;
    void this.button.send(true, first ? undefined : 'repeat')?.then(({ status, reason = '' }) => {
      const held = this.#hold === hold;
      if (status !== 'refused' || !(first || held)) return;
      hold.refused ||= first;
      // Were it to go on, the machine would start again by itself when the link is back.
      this.button.refuse(hold.target, reason, held);
    });
  }

  #settle(test: (doubt: Doubt) => boolean): void {
    const settled = [...this.#doubts].filter(test);
    for (const doubt of settled) {
      doubt.cancel?.();
      this.#doubts.delete(doubt);
    }
    if (settled.some(({ lost }) => lost)) this.button.onChange();
  }
}
