import type { ReactiveController, ReactiveElement } from 'lit';
import { systemClock } from '../../core/clock.js';
import { operatorInput } from '../../core/operator-input.js';
import type { TagSpec } from '../../data/tags/tag-spec.js';
import { watchTaps } from '../../markup/input/taps.js';
import type { TagController } from './tag-controller.js';

/** The click of a finger comes within this many milliseconds after the finger has lifted. */
const CLICK_DELAY = 400;

interface GestureOptions {
  canBegin(): boolean;
  /** @param isWindowBlur True if the only cause is that the operator has switched to another window or tab. */
  interrupt(isWindowBlur: boolean): void;
  onEnd(): void;
}

/**
 * Tracks the unfinished gestures on one control: a press, a drag, typing or an open pop-up. While a gesture is
 * active, the control keeps its tag. If the operator can no longer finish the gesture, the control is interrupted.
 */
export class GestureController implements ReactiveController {
  /** @internal The declaration of the tag when the first of the active gestures began. */
  specAtStart: TagSpec | undefined;
  readonly #host: ReactiveElement;
  readonly #tag: TagController;
  readonly #options: GestureOptions;
  readonly #active = new Set<string>();
  #endPress: (() => void) | undefined;
  #stopWatching: (() => void) | undefined;

  /** @internal */
  constructor(host: ReactiveElement, tag: TagController, options: GestureOptions) {
    this.#host = host;
    this.#tag = tag;
    this.#options = options;
    host.addController(this);
    host.addEventListener('pointerdown', (event) => this.#onPointerDown(event), true);
  }

  get isActive(): boolean {
    return this.#active.size > 0;
  }

  /** False if the tag has been removed, or pointed at another device, since the gesture began. */
  get hasSameCommandTarget(): boolean {
    const { commandTargetKey, orphaned } = this.#tag.spec ?? {};
    return (
      commandTargetKey === this.specAtStart?.commandTargetKey &&
      orphaned === this.specAtStart?.orphaned
    );
  }

  has(name: string): boolean {
    return this.#active.has(name);
  }

  /** Returns false if the control is disabled or hidden, or the input was aimed at something else. */
  begin(name: string): boolean {
    if (operatorInput.current()?.press?.isUnintended || !this.#options.canBegin()) return false;
    if (!this.isActive) this.specAtStart = this.#tag.spec;
    this.#active.add(name);
    this.#stopWatching ??= this.#watchInterruptions();
    return true;
  }

  /** With no names, ends all gestures. */
  end(...names: string[]): void {
    for (const name of names.length ? names : this.#active) this.#active.delete(name);
    if (!this.isActive) {
      this.#stopWatching?.();
      this.#stopWatching = undefined;
    }
    this.#options.onEnd();
  }

  hostConnected(): void {
    watchTaps(this.#host);
  }

  /** A press is a gesture until the click that follows it. */
  #onPointerDown(event: PointerEvent): void {
    this.#endPress?.();
    if (event.button !== 0 || !this.begin('press')) return;
    this.#endPress = afterClick(() => {
      this.#endPress = undefined;
      this.end('press');
    });
  }

  /** Watches for the window to lose focus or close, and the control to be hidden. Returns a function that stops watching. */
  #watchInterruptions(): () => void {
    const host = this.#host;
    const listeners = new AbortController();
    const { signal } = listeners;
    const view = host.ownerDocument.defaultView;
    const onBlur = () => this.#options.interrupt(true);
    const onLeave = () => this.#options.interrupt(false);
    view?.addEventListener('blur', onBlur, { signal });
    host.ownerDocument.addEventListener('visibilitychange', onBlur, { signal });
    // Firefox has closed its sockets by the time of `pagehide`. Capturing runs this before the sources' own listener.
    for (const type of ['beforeunload', 'pagehide'])
      view?.addEventListener(type, onLeave, { signal, capture: true });
    host.addEventListener('cgi-deactivate', onLeave, { signal });
    const resizeObserver = new ResizeObserver(() => {
      if (!host.checkVisibility()) onLeave();
    });
    resizeObserver.observe(host);
    return () => {
      listeners.abort();
      resizeObserver.disconnect();
    };
  }
}

/** Calls back once, when a press and its click are over. Returns a function that calls back early. */
function afterClick(callback: () => void): () => void {
  const listeners = new AbortController();
  const { signal } = listeners;
  const finish = () => {
    if (signal.aborted) return;
    listeners.abort();
    callback();
  };
  const delays = { click: 0, pointercancel: 0, pointerup: CLICK_DELAY };
  for (const [type, delay] of Object.entries(delays)) {
    addEventListener(type, () => systemClock.after(delay, finish), { capture: true, signal });
  }
  return finish;
}
