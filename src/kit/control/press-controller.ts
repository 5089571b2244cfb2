import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { hasModifier } from '../../markup/input/key-meaning.js';
import { isMouseClicking } from '../../markup/input/presses.js';

export interface PressOptions {
  /** Called when a pointer or a key goes down. Returns whether the press is accepted. */
  start(): boolean;
  /** @param isReleased False if the press was cancelled, and true if the operator let go. */
  end(isReleased: boolean): void;
  /** Whether the press goes on when the pointer slides off the element. */
  captures(): boolean;
}

const EVENTS = [
  'pointerdown',
  'mousedown',
  'pointermove',
  'pointerup',
  'pointercancel',
  'pointerleave',
  'lostpointercapture',
  'keydown',
  'keyup',
  'blur',
  'contextmenu',
];

const hosts = new WeakSet<object>();

/** Whether a control acts on presses, as a button does. A recipe never holds the commands of such a control. */
export const hasPressController = (host: object): boolean => hosts.has(host);

/** Turns the primary pointer, Space and Enter on one element into one press at a time. Each press ends exactly once. */
export class PressController implements ReactiveController {
  readonly #target: () => Element;
  readonly #options: PressOptions;
  /** The id of the pointer, or the name of the key, that is down. */
  #heldBy: number | string | undefined;

  /** @param target Returns the element in the host's template that the operator presses. */
  constructor(host: ReactiveControllerHost, target: () => Element, options: PressOptions) {
    this.#target = target;
    this.#options = options;
    hosts.add(host);
    host.addController(this);
  }

  hostUpdated(): void {
    // Adding the same listener again has no effect.
    for (const type of EVENTS) this.#target().addEventListener(type, this);
  }

  get isDown(): boolean {
    return this.#heldBy !== undefined;
  }

  end(isReleased = false): void {
    if (!this.isDown) return;
    this.#heldBy = undefined;
    this.#options.end(isReleased);
  }

  handleEvent(event: Event): void {
    if (event instanceof KeyboardEvent) this.#onKey(event);
    else if (event.type === 'blur') this.end();
    // The `mousedown` after a tap would take the focus back from a pop-up that the tap has opened.
    else if (event.type === 'mousedown') event.preventDefault();
    else if (event.type !== 'contextmenu') this.#onPointer(event as PointerEvent);
    // A long touch must not open a menu, which would swallow its release.
    else if (this.isDown) event.preventDefault();
  }

  #start(pointerIdOrKey: number | string): boolean {
    if (this.isDown) return false;
    this.#heldBy = pointerIdOrKey;
    if (!this.#options.start()) this.#heldBy = undefined;
    return this.isDown;
  }

  #onKey(event: KeyboardEvent): void {
    const { type, key, repeat } = event;
    if (key === 'Escape' && this.isDown) {
      event.preventDefault();
      this.end();
    }
    // While Meta is down, macOS sends no keyup for other keys.
    if (key === 'Meta') this.end();
    if (key !== ' ' && key !== 'Enter') return;
    event.preventDefault();
    if (type === 'keyup' && this.#heldBy === key) this.end(true);
    if (type === 'keydown' && !repeat && !hasModifier(event)) this.#start(key);
  }

  #onPointer(event: PointerEvent): void {
    const { type, pointerId, buttons, target, currentTarget } = event;
    if (type === 'pointerdown') return this.#onPointerDown(event);
    if (pointerId !== this.#heldBy) return;
    switch (type) {
      case 'pointerup':
        return this.end(true);
      case 'pointermove':
        // While another button is held, the release of the primary button arrives as a move.
        if (!(buttons & 1)) this.end(true);
        return;
      case 'lostpointercapture':
        if (target === currentTarget && this.#options.captures()) this.end();
        return;
      default:
        this.end();
    }
  }

  #onPointerDown(event: PointerEvent): void {
    const { pointerId } = event;
    const button = event.currentTarget as HTMLElement;
    if (event.button !== 0 || event.ctrlKey) return;
    // A touch must not take the focus from a button that the mouse is pressing, since that would end the press.
    if (event.pointerType === 'mouse' || !isMouseClicking()) button.focus({ preventScroll: true });
    if (!this.#start(pointerId) || !event.isTrusted) return;
    if (this.#options.captures()) button.setPointerCapture(pointerId);
    // The browser captures a finger by itself, and would then send no `pointerleave`.
    else (event.target as Element).releasePointerCapture(pointerId);
  }
}
