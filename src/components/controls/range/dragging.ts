import type { Point } from '../../../nodes/box.js';
import { isCrowded } from '../../../kit/control/taps.js';

/** In CSS pixels. Until a finger has moved this far, it may be the start of a scroll. */
const FINGER_SLOP = 12;
const MOUSE_SLOP = 2;

/** What a drag needs of its slider or knob. Shares are of the range, from 0 to 1. */
interface Dragged {
  /** Nothing where it takes no press. */
  shareAt(event: PointerEvent, previous?: number): number | undefined;
  thumbShare(): number;
  /** Whether a finger that has moved so is one that the browser is about to take for scrolling. */
  scrolls(dx: number, dy: number, onThumb: boolean): boolean;
  /** Returns whether it may. */
  begin(): boolean;
  moveTo(share: number): void;
  finish(): void;
  interrupt(): void;
}

interface Drag {
  readonly pointerId: number;
  readonly from: Point;
  /** From the pointer to the thumb, if it took hold of that. */
  readonly offset: number | undefined;
  share: number;
  moved: boolean;
}

/** Follows one pointer at a time along a range. */
export class Dragging {
  #drag: Drag | undefined;

  constructor(readonly range: Dragged) {}

  get underWay(): boolean {
    return !!this.#drag;
  }

  drop(): void {
    this.#drag = undefined;
  }

  handleEvent(event: PointerEvent): void {
    const { type, pointerId, buttons, target, currentTarget } = event;
    const drag = this.#drag;
    if (type === 'pointerdown') return this.#down(event);
    if (drag?.pointerId !== pointerId) return;
    if (type === 'pointermove' && buttons & 1) this.#move(drag, event);
    // With another button held, letting go of the primary one is only a move.
    else if (type === 'pointermove' || type === 'pointerup') this.#up(drag, event);
    // A finger's own capture passes from the thumb to this, which is no loss.
    else if (type === 'pointercancel' || target === currentTarget) this.range.interrupt();
  }

  #down(event: PointerEvent): void {
    const { pointerId, clientX: x, clientY: y } = event;
    const body = event.currentTarget as HTMLElement;
    const share = this.range.shareAt(event);
    if (event.button !== 0 || this.#drag || share === undefined || !this.range.begin()) return;
    const onThumb = (event.target as Element).closest('.thumb');
    const offset = onThumb ? this.range.thumbShare() - share : undefined;
    this.#drag = { pointerId, from: { x, y }, offset, share, moved: false };
    body.focus({ preventScroll: true });
    if (event.isTrusted) body.setPointerCapture(pointerId);
    if (this.#drag && !onThumb && event.pointerType !== 'touch') this.#follow(this.#drag, event);
  }

  #move(drag: Drag, event: PointerEvent): void {
    const [dx, dy] = [event.clientX - drag.from.x, event.clientY - drag.from.y];
    const starts =
      event.pointerType === 'touch'
        ? Math.hypot(dx, dy) >= FINGER_SLOP &&
          !this.range.scrolls(dx, dy, drag.offset !== undefined)
        : Math.hypot(dx, dy) >= MOUSE_SLOP;
    if (drag.moved || starts) this.#follow(drag, event);
  }

  #up(drag: Drag, event: PointerEvent): void {
    const tapped =
      drag.offset === undefined &&
      !(event.pointerType === 'touch' && isCrowded(event)) &&
      Math.hypot(event.clientX - drag.from.x, event.clientY - drag.from.y) < FINGER_SLOP;
    if (drag.moved || tapped) this.#follow(drag, event);
    this.range.finish();
  }

  #follow(drag: Drag, event: PointerEvent): void {
    drag.moved = true;
    drag.share = this.range.shareAt(event, drag.share) ?? drag.share;
    this.range.moveTo(drag.share + (drag.offset ?? 0));
  }
}
