import { now, Timer } from '../../../core/clock.js';
import { toBoolean } from '../../../core/convert.js';
import type { WriteResult } from '../../../data/command.js';
import { TagWatch, type Target } from '../shared/tag-watch.js';

/** What a jog needs of its button. */
export interface Jogger {
  send(on: boolean): Promise<WriteResult> | undefined;
  /** Ends the press, for a reason that the operator is told if there is one. */
  stop(reason?: string): void;
  onChange(): void;
}

const feedbackOf = ({ store, tag }: Target): Target => ({
  store,
  tag: store.spec(tag)?.feedback?.() ?? tag,
});

/** The commands of a momentary button: true, perhaps again and again, and then false exactly once. */
export class Jog {
  /** The tag whose release may not have reached the device. */
  unreleased: Target | undefined;
  #press:
    | { target: Target | undefined; ends: number; first?: Promise<WriteResult> | undefined }
    | undefined;
  #arrivals = 0;
  #interval = Infinity;
  readonly #timer = new Timer(() => this.#tick());
  readonly #feedback = new TagWatch(() => this.#check());

  constructor(readonly button: Jogger) {}

  start(target: Target | undefined, maxHold: number, keepalive = Infinity): void {
    this.#press = { target, ends: now() + maxHold };
    this.#interval = target ? keepalive : Infinity;
    this.#tick();
  }

  async release(): Promise<void> {
    const { target, first } = this.#press ?? {};
    this.#press = undefined;
    this.#timer.stop();
    const feedback = target && feedbackOf(target);
    const arrivals = feedback?.store.arrivals(feedback.tag) ?? 0;
    const { status } = (await this.button.send(false)) ?? {};
    if (!target || !feedback) return;
    if (status === 'confirmed' || status === 'sent') {
      if (this.unreleased?.tag === target.tag) this.#clear();
      return;
    }
    // A refusal comes at once. A press that has no result yet has left.
    if ((await Promise.race([first, Promise.resolve(undefined)]))?.status === 'refused') return;
    [this.unreleased, this.#arrivals] = [target, arrivals];
    this.button.onChange();
  }

  /** Waits for the device to report off, but only while its button is on the page. */
  watch(watching: boolean): void {
    this.#feedback.point(watching && this.unreleased ? feedbackOf(this.unreleased) : undefined);
    this.#check();
  }

  #tick(): void {
    const press = this.#press!;
    if (now() >= press.ends) return this.button.stop('Released: held too long');
    this.#timer.start(Math.min(press.ends, now() + this.#interval));
    const result = this.button.send(true);
    press.first ??= result;
    // Were it to go on, the machine would start again by itself when the link is back.
    void result?.then(
      ({ status }) => status === 'refused' && this.#press === press && this.button.stop(),
    );
  }

  #check(): void {
    const { target, reading } = this.#feedback;
    const isNews = target && target.store.arrivals(target.tag) > this.#arrivals;
    if (isNews && reading.quality === 'good' && toBoolean(reading.value) === false) this.#clear();
  }

  #clear(): void {
    this.unreleased = undefined;
    this.#feedback.point(undefined);
    this.button.onChange();
  }
}
