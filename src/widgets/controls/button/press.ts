/** Turns the primary pointer, Space and Enter into one press at a time, each with exactly one end. */
export class Press {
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
    // A long touch must not open a menu, which would swallow its release.
    else if (event.type === 'contextmenu') void (this.down && event.preventDefault());
    else this.#pointer(event as PointerEvent);
  }

  #start(by: number | string): boolean {
    if (this.down) return false;
    this.#by = by;
    if (!this.onDown()) this.#by = undefined;
    return this.down;
  }

  #key(event: KeyboardEvent): void {
    const { type, key, repeat, ctrlKey, altKey, metaKey } = event;
    if (key === 'Escape' && this.down) {
      event.preventDefault();
      this.end();
    }
    // While Meta is down, macOS sends no keyup for other keys.
    if (key === 'Meta') this.end();
    if (key !== ' ' && key !== 'Enter') return;
    event.preventDefault();
    if (type === 'keyup') void (this.#by === key && this.end(true));
    else if (!repeat && !ctrlKey && !altKey && !metaKey) this.#start(key);
  }

  #pointer(event: PointerEvent): void {
    const { type, pointerId, button, buttons } = event;
    const target = event.currentTarget as HTMLElement;
    if (type === 'pointerdown') {
      if (button !== 0 || event.ctrlKey) return;
      target.focus({ preventScroll: true });
      if (!this.#start(pointerId) || !event.isTrusted) return;
      if (this.captures()) target.setPointerCapture(pointerId);
      // A finger is captured unasked, and would then never be seen to leave.
      else (event.target as Element).releasePointerCapture(pointerId);
    } else if (pointerId !== this.#by) return;
    // With another button held, letting go of the primary one is only a move.
    else if (type === 'pointerup' || (type === 'pointermove' && !(buttons & 1))) this.end(true);
    else if (
      type === 'lostpointercapture'
        ? event.target === target && this.captures()
        : type !== 'pointermove'
    )
      this.end();
  }
}
