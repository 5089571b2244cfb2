import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { isDragDistance } from '../../input/drag.js';

export interface DragOptions {
  /**
   * Called when the primary button or a finger goes down. Returns whether to track that pointer.
   */
  start(event: PointerEvent): boolean;
  /**
   * Called for each move, once a pointer has gone too far for a tap. `previous` is the last event of this
   * pointer that was passed on. `other` is the last event of the second pointer of a pinch.
   */
  move(event: PointerEvent, previous: PointerEvent, other: PointerEvent | undefined): void;
  /** Called when a pointer goes up. `isTap` is true if the pointer stayed where it went down. */
  end?(event: PointerEvent, isTap: boolean): void;
  /** Called when the browser takes a pointer away, for example to scroll. */
  cancel?(): void;
  /**
   * Whether a move of one pointer by this many CSS pixels may begin a drag. By default, any move
   * may.
   */
  accepts?(dx: number, dy: number, event: PointerEvent): boolean;
  /** True to track two pointers at once. */
  readonly pinches?: boolean;
}

interface TrackedPointer {
  readonly down: PointerEvent;
  previous: PointerEvent;
  readonly listeners: AbortController;
}

const EVENTS = ['pointermove', 'pointerup', 'pointercancel', 'lostpointercapture'] as const;

/**
 * Captures a pointer and tracks it until it goes up. Use the controller as a listener:
 * `@pointerdown=${controller}`.
 */
export class DragController implements ReactiveController {
  readonly #options: DragOptions;
  readonly #pointers = new Map<number, TrackedPointer>();
  #isDragging = false;

  /** @param host With a host, a drag is cancelled when the host leaves the page. */
  constructor(options: DragOptions, host?: ReactiveControllerHost) {
    this.#options = options;
    host?.addController(this);
  }

  /** Whether a pointer is down. */
  get isActive(): boolean {
    return this.#pointers.size > 0;
  }

  /** Whether a pointer that is down has gone too far for a tap. */
  get isDragging(): boolean {
    return this.#isDragging;
  }

  /** Takes a `pointerdown` event. `target` captures the pointer, and is by default the element that listens. */
  handleEvent(event: PointerEvent, target = event.currentTarget as HTMLElement): void {
    const { pointerId } = event;
    this.#untrack(pointerId);
    const isFull = this.#pointers.size >= (this.#options.pinches ? 2 : 1);
    if (event.button !== 0 || isFull) return;
    const listeners = new AbortController();
    // The pointer is added before `start` is called, because `start` may call `stop`.
    this.#pointers.set(pointerId, { down: event, previous: event, listeners });
    if (!this.#options.start(event)) return this.#untrack(pointerId);
    const { signal } = listeners;
    for (const type of EVENTS) {
      target.addEventListener(type, (next) => this.#onPointerEvent(next, pointerId), { signal });
    }
    // The menu of a long touch would swallow the release.
    target.addEventListener('contextmenu', (menu) => menu.preventDefault(), { signal });
    if (event.isTrusted) target.setPointerCapture(pointerId);
  }

  /** Stops tracking all pointers, without calling `end` or `cancel`. */
  stop(): void {
    for (const pointerId of this.#pointers.keys()) this.#untrack(pointerId);
  }

  hostDisconnected(): void {
    if (!this.isActive) return;
    this.stop();
    this.#options.cancel?.();
  }

  #onPointerEvent(event: PointerEvent, pointerId: number): void {
    if (event.pointerId !== pointerId) return;
    const { type } = event;
    const pointer = this.#pointers.get(pointerId)!;
    if (type === 'pointermove' && event.buttons & 1) return this.#move(pointer, event);
    // A finger is first captured by the element under it. When that element loses the capture, the
    // drag continues.
    if (type === 'lostpointercapture' && event.composedPath()[0] !== event.currentTarget) return;
    const isTap = !this.#isDragging && !exceedsTapDistance(pointer.down, event);
    this.#untrack(pointerId);
    // While another button is held, the release of the primary button arrives as a move.
    if (type === 'pointerup' || type === 'pointermove') this.#options.end?.(event, isTap);
    else this.#options.cancel?.();
  }

  #move(pointer: TrackedPointer, event: PointerEvent): void {
    const { down, previous } = pointer;
    const other = [...this.#pointers.values()].find((each) => each !== pointer)?.previous;
    if (!this.#isDragging) {
      const [dx, dy] = [event.clientX - down.clientX, event.clientY - down.clientY];
      const isAccepted = !!other || (this.#options.accepts?.(dx, dy, event) ?? true);
      if (!isAccepted || !exceedsTapDistance(down, event)) return;
      this.#isDragging = true;
    }
    pointer.previous = event;
    this.#options.move(event, previous, other);
  }

  #untrack(pointerId: number): void {
    this.#pointers.get(pointerId)?.listeners.abort();
    this.#pointers.delete(pointerId);
    if (!this.isActive) this.#isDragging = false;
  }
}

const exceedsTapDistance = (from: PointerEvent, to: PointerEvent): boolean =>
  isDragDistance(Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY), to.pointerType);
