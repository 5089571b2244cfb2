import { pointInBox } from '../../markup/input/corners.js';
import type { TimeWindow } from './time-window.js';

/** In CSS pixels. A press that moves less only places the cursor. */
const SLOP = 6;
const ZOOM_STEP = 2;

/** Turns pointers and keys on a plot into pans, zooms and the place of the cursor. */
export class Navigation {
  /** From 0 to 1 across the plot. */
  cursor: number | undefined;
  readonly #pointers = new Map<number, { share: number; startX: number }>();
  #dragging = false;

  constructor(
    readonly window: TimeWindow,
    readonly onChange: () => void,
  ) {}

  listen(area: HTMLElement): void {
    const shareOf = (event: MouseEvent) => pointInBox([...area.querySelectorAll('s')], event).x;
    const on = <K extends keyof HTMLElementEventMap>(
      type: K,
      handle: (event: HTMLElementEventMap[K]) => void,
    ) => {
      const listener = (event: HTMLElementEventMap[K]) => {
        handle(event);
        this.onChange();
      };
      area.addEventListener(type, listener, { passive: false });
    };

    on('pointerdown', (event) => {
      if (event.button !== 0) return;
      this.cursor = shareOf(event);
      this.#pointers.set(event.pointerId, { share: this.cursor, startX: event.clientX });
      if (event.isTrusted) area.setPointerCapture(event.pointerId);
    });
    on('pointermove', (event) => this.#move(event, shareOf(event)));
    on('pointerup', (event) => this.#lift(event));
    on('pointercancel', (event) => {
      this.#lift(event);
      this.cursor = undefined;
    });
    on('pointerleave', ({ pointerType }) => {
      // A finger's cursor stays, to be read once the finger is out of the way.
      if (pointerType !== 'touch') this.cursor = undefined;
    });
    on('blur', () => (this.cursor = undefined));
    on('keydown', (event) => this.#key(event));
    on('wheel', (event) => {
      const { ctrlKey, deltaX, deltaY, deltaMode } = event;
      // Otherwise the wheel is the page's, to scroll with.
      if (!ctrlKey && !area.matches(':focus')) return;
      event.preventDefault();
      if (Math.abs(deltaX) > Math.abs(deltaY)) return this.window.pan(deltaX / area.offsetWidth);
      const steps = Math.max(-1, Math.min(1, deltaY / (deltaMode ? 8 : 240)));
      this.window.zoom(ZOOM_STEP ** steps, shareOf(event));
    });
  }

  zoom(steps: number): void {
    this.window.zoom(ZOOM_STEP ** -steps);
    this.onChange();
  }

  #move({ pointerId, clientX }: PointerEvent, share: number): void {
    const pointer = this.#pointers.get(pointerId);
    this.#dragging ||=
      !!pointer && (this.#pointers.size > 1 || Math.abs(clientX - pointer.startX) > SLOP);
    this.cursor = this.#dragging ? undefined : Math.min(1, Math.max(0, share));
    if (!pointer || !this.#dragging) return;
    const other = [...this.#pointers.values()].find((each) => each !== pointer)?.share;
    if (other === undefined) this.window.pan(pointer.share - share);
    else
      this.window.zoom(
        Math.max(0.02, Math.abs(pointer.share - other)) / Math.max(0.02, Math.abs(share - other)),
        other,
      );
    pointer.share = share;
  }

  #lift({ pointerId }: PointerEvent): void {
    this.#pointers.delete(pointerId);
    this.#dragging &&= this.#pointers.size > 0;
  }

  #key(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    const way = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const steps = { '+': 1, '=': 1, '-': -1 }[key];
    if (way && shiftKey) this.cursor = Math.min(1, Math.max(0, (this.cursor ?? 1) + way / 50));
    else if (way) this.window.pan(way / 4);
    else if (steps) this.zoom(steps);
    else if (key === 'End') this.window.resume();
    else if (key === 'Escape' && this.cursor !== undefined) this.cursor = undefined;
    else return;
    event.preventDefault();
  }
}
