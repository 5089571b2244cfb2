import { hasModifier } from '../../../markup/input/key-meaning.js';
import { isMouseClicking } from '../../../markup/input/presses.js';

/** Turns the primary pointer, Space and Enter into one press at a time, each with exactly one end. */
export class Press {
  /** The id of the pointer, or the key, that holds it. */
  #by: number | string | undefined;

  constructor(
    /** Returns whether the press is taken. */
    readonly onDown: () => boolean,
    /** `letGo` is false if something other than the operator's letting go ended it. */
    readonly onEnd: (letGo: boolean) => void,
    /** Whether a pointer may slide off and still hold it. */
    readonly captures: () => boolean,
  ) {}

  static readonly EVENTS = [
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

  get down(): boolean {
    return this.#by !== undefined;
  }

  end(letGo = false): void {
    if (!this.down) return;
    this.#by = undefined;
    this.onEnd(letGo);
  }

  handleEvent(event: Event): void {
    if (event instanceof KeyboardEvent) this.#key(event);
    else if (event.type === 'blur') this.end();
    // After a tap, this would take the focus back from the question that the tap has opened.
    else if (event.type === 'mousedown') event.preventDefault();
    else if (event.type !== 'contextmenu') this.#pointer(event as PointerEvent);
    // A long touch must not open a menu, which would swallow its release.
    else if (this.down) event.preventDefault();
  }

  #start(by: number | string): boolean {
    if (this.down) return false;
    this.#by = by;
    if (!this.onDown()) this.#by = undefined;
    return this.down;
  }

  #key(event: KeyboardEvent): void {
    const { type, key, repeat } = event;
    if (key === 'Escape' && this.down) {
      event.preventDefault();
      this.end();
    }
    // While Meta is down, macOS sends no keyup for other keys.
    if (key === 'Meta') this.end();
    if (key !== ' ' && key !== 'Enter') return;
    event.preventDefault();
    if (type === 'keyup' && this.#by === key) this.end(true);
    if (type === 'keydown' && !repeat && !hasModifier(event)) this.#start(key);
  }

  #pointer(event: PointerEvent): void {
    const { type, pointerId, buttons, target, currentTarget } = event;
    if (type === 'pointerdown') return this.#pointerDown(event);
    if (pointerId !== this.#by) return;
    switch (type) {
      case 'pointerup':
        return this.end(true);
      case 'pointermove':
        // With another button held, letting go of the primary one is only a move.
        if (!(buttons & 1)) this.end(true);
        return;
      case 'lostpointercapture':
        if (target === currentTarget && this.captures()) this.end();
        return;
      default:
        this.end();
    }
  }

  #pointerDown(event: PointerEvent): void {
    const { pointerId } = event;
    const button = event.currentTarget as HTMLElement;
    if (event.button !== 0 || event.ctrlKey) return;
    // A finger must not take the focus from a button that the mouse is on, which would end that press.
    if (event.pointerType === 'mouse' || !isMouseClicking()) button.focus({ preventScroll: true });
    if (!this.#start(pointerId) || !event.isTrusted) return;
    if (this.captures()) button.setPointerCapture(pointerId);
    // A finger is captured unasked, and would then never be seen to leave.
    else (event.target as Element).releasePointerCapture(pointerId);
  }
}
