import { type Cancel, now, Timer } from '../../../core/clock.js';
import type { WriteResult } from '../../../data/command.js';
import { type Feedback, watchFeedback } from '../../../data/feedback.js';
import type { Haste } from '../../../data/tag-spec.js';
import { noteDoubt } from '../../panel/doubts.js';
import type { Seat } from '../shared/handover.js';
import { toOnOff } from '../shared/on-off.js';
import type { Target } from '../shared/tag-watch.js';

/** What a jog needs of its button. */
export interface Jogger {
  readonly element: Element;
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
  /** What has become of the press itself, so far. */
  outcome?: WriteResult['status'];
}

/** A release that the device has not been seen to follow. */
interface Doubt {
  readonly target: Target;
  readonly off: Feedback;
}

/** An "off" that comes before the press is answered may be an old one. By then, the device has said what came of both. */
const SECOND_LOOK = 5000;

export const UNRELEASED = 'Release not confirmed. It may still be on';

const keyOf = ({ tag, place }: Feedback) => `${tag} ${place}`;
const stateOf = ({ store, tag }: Feedback) => toOnOff(store.get(tag).value, store.spec(tag));

/** The commands of a momentary button: true, perhaps again and again, and then false exactly once. */
export class Jog {
  /** Where its button sat when it was last pressed. */
  seat: Seat | undefined;
  #button: Jogger | undefined;
  #hold: Hold | undefined;
  /** By the tag and the device that each is about. */
  readonly #doubts = new Map<string, Doubt & { readonly cancel: Cancel }>();
  #releasing = 0;
  #secondLook: Timer | undefined;
  readonly #timer = new Timer(() => this.#tick());

  constructor(button: Jogger) {
    this.#button = button;
  }

  /** Whether a release is in doubt, or may yet come to be. */
  get unsettled(): boolean {
    return this.#doubts.size + this.#releasing > 0 || !!this.#secondLook?.running;
  }

  /** The tags that may still be on. */
  get unreleased(): Target[] {
    return [...this.#doubts.values()].map(({ target }) => target);
  }

  /** It has no button between one that has left and the next. */
  passTo(button: Jogger | undefined): void {
    this.#button = button;
    this.#noteDoubt();
  }

  start(target: Seat | undefined, maxHold: number, keepalive = Infinity): void {
    const spec = target?.store.spec(target.tag);
    const off =
      target &&
      (spec?.feedback?.(false) ?? { ...target, place: spec?.place, value: false, tolerance: 0 });
    const interval = target ? keepalive : Infinity;
    this.#secondLook?.stop();
    this.seat = target;
    this.#hold = { target, ends: now() + maxHold, interval, off, count: 0 };
    this.#tick();
  }

  async release(): Promise<void> {
    const hold = this.#hold!;
    const { target, off } = hold;
    this.#hold = undefined;
    this.#timer.stop();
    const arrivals = off?.store.arrivals(off.tag);
    this.#releasing++;
    const { status } = (await this.#button?.send(false, 'release')) ?? {};
    this.#releasing--;
    if (!target || !off) return;
    const doubt = { target, off };
    if (status === 'confirmed' || status === 'sent') {
      this.#settle(keyOf(off));
      if (status === 'confirmed' && !hold.outcome && !this.#hold) this.#lookAgain(doubt);
      return;
    }
    const { store, tag, place } = off;
    const heard =
      store.arrivals(tag) !== arrivals &&
      store.spec(tag)?.place === place &&
      store.get(tag).quality === 'good';
    if (hold.outcome !== 'refused' && !(heard && stateOf(off) === false)) this.#raise(doubt);
  }

  dispose(): void {
    this.#button = undefined;
    this.#secondLook?.stop();
    for (const key of [...this.#doubts.keys()]) this.#settle(key);
  }

  #tick(): void {
    const hold = this.#hold!;
    if (now() >= hold.ends) return this.#button?.expire();
    this.#timer.start(Math.min(hold.ends, now() + hold.interval));
    const first = !hold.count++;
    void this.#button?.send(true, first ? 'press' : undefined)?.then(({ status, reason = '' }) => {
      const held = this.#hold === hold;
      if (first) hold.outcome = status;
      if (status !== 'refused' || !(first || held)) return;
      // Were it to go on, the machine would start again by itself when the link is back.
      this.#button?.refuse(hold.target, reason, held);
    });
  }

  #lookAgain(doubt: Doubt): void {
    this.#secondLook?.stop();
    this.#secondLook = new Timer(() => {
      if (stateOf(doubt.off) === true) this.#raise(doubt);
    });
    this.#secondLook.start(now() + SECOND_LOOK);
  }

  #raise(doubt: Doubt): void {
    const key = keyOf(doubt.off);
    if (!this.#doubts.has(key)) {
      const cancel = watchFeedback(doubt.off, () => this.#settle(key), { stored: true });
      this.#doubts.set(key, { ...doubt, cancel });
    }
    this.#noteDoubt();
    this.#button?.onChange();
  }

  #settle(key: string): void {
    this.#doubts.get(key)?.cancel();
    if (!this.#doubts.delete(key)) return;
    this.#noteDoubt();
    this.#button?.onChange();
  }

  #noteDoubt(): void {
    if (!this.seat || !this.#doubts.size) return noteDoubt(this, undefined);
    noteDoubt(this, {
      seat: this.seat,
      words: (say) => say(UNRELEASED),
      element: this.#button?.element,
      grave: true,
    });
  }
}
