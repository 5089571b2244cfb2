import type { ReactiveController, ReactiveElement } from 'lit';
import { type Cancel, Timer } from '../../core/clock.js';
import type { Reading } from '../../core/reading.js';
import type { Measurement } from '../../data/tags/tag-spec.js';
import type { TagStore } from '../../data/tags/tag-store.js';
import { ageOf } from '../../nodes/status.js';
import { ShownValue } from './shown-value.js';

export interface TagReaderOptions {
  readonly store: () => TagStore;
  readonly language: () => string | undefined;
  /** Translates the names of states. */
  readonly translate?: (text: string) => string;
  /**
   * Called when something that was read has changed: with the name of a tag, or with nothing for the list of
   * names and for the age of a stale value. By default, the host renders.
   */
  readonly onChange?: (tag?: string) => void;
}

interface Subscription {
  readonly cancel: Cancel;
  /** The last call of `track` that read the tag. */
  pass: number;
}

/** The key of the subscription to the list of names. */
const NAMES = Symbol('names');

/** Reads any number of tags for a host, and follows exactly those that the last call of `track` has read. */
export class TagReader implements ReactiveController {
  readonly #options: TagReaderOptions;
  readonly #onChange: (tag?: string) => void;
  readonly #subscriptions = new Map<string | typeof NAMES, Subscription>();
  readonly #ageTimer: Timer;
  #store!: TagStore;
  #language: string | undefined;
  #pass = 0;
  #nextAgeAt = Infinity;

  constructor(host: ReactiveElement, options: TagReaderOptions) {
    this.#options = options;
    this.#onChange = options.onChange ?? (() => host.requestUpdate());
    this.#ageTimer = new Timer(() => this.#onChange());
    host.addController(this);
  }

  hostDisconnected(): void {
    for (const { cancel } of this.#subscriptions.values()) cancel();
    this.#subscriptions.clear();
    this.#ageTimer.stop();
  }

  /** Runs work that reads tags, such as a render. Call the other methods only during that work. */
  track<T>(work: () => T): T {
    const store = this.#options.store();
    if (store !== this.#store) this.hostDisconnected();
    this.#store = store;
    this.#language = this.#options.language();
    this.#nextAgeAt = Infinity;
    this.#pass++;
    const result = work();
    for (const [key, { cancel, pass }] of this.#subscriptions) {
      if (pass === this.#pass) continue;
      cancel();
      this.#subscriptions.delete(key);
    }
    this.#ageTimer.start(this.#nextAgeAt);
    return result;
  }

  /** The reading to show, in the tag's own unit. */
  read(name: string): Reading {
    this.#follow(name);
    const reading = this.#store.shown(name);
    this.#nextAgeAt = Math.min(this.#nextAgeAt, ageOf(reading)?.until ?? Infinity);
    return reading;
  }

  /** The reading with its text and its condition. `own` replaces settings of the tag. */
  show(name: string, own?: Measurement): ShownValue {
    const spec = this.#store.spec(name);
    const { translate } = this.#options;
    return new ShownValue(this.read(name), { spec, own, lang: this.#language, translate });
  }

  /** The names of all tags that are declared, or have been set. */
  names(): string[] {
    this.#follow(NAMES);
    return this.#store.names().filter((name) => this.#exists(name));
  }

  /** Whether the tag exists, and is local or has a way to send commands. */
  isWritable(name: string): boolean {
    this.#follow(name);
    const spec = this.#store.spec(name);
    return this.#exists(name) && (!spec?.remote || !!spec.send);
  }

  #exists(name: string): boolean {
    return !!this.#store.spec(name) || this.#store.arrivals(name) > 0;
  }

  #follow(key: string | typeof NAMES): void {
    const subscription = this.#subscriptions.get(key);
    if (subscription) {
      subscription.pass = this.#pass;
      return;
    }
    // The store keeps each function only once, and several readers may share a callback.
    const onChange = () => this.#onChange(key === NAMES ? undefined : key);
    const store = this.#store;
    const cancel = key === NAMES ? store.watchNames(onChange) : store.watch(key, onChange);
    this.#subscriptions.set(key, { cancel, pass: this.#pass });
  }
}
