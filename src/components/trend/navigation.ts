import { pointInBox } from '../../markup/input/corners.js';
import { DragController } from '../../markup/input/drag-controller.js';
import type { TimeWindow } from './time-window.js';

const ZOOM_STEP = 2;
/** The fingers of a pinch count as at least this far apart, as a fraction of the plot's width. */
const MIN_PINCH = 0.02;

/** Turns pointers and keys on a plot into pans, zooms and the place of the cursor. */
export class Navigation {
  /** From 0 to 1 across the plot. */
  cursor: number | undefined;

  constructor(
    readonly window: TimeWindow,
    readonly onChange: () => void,
  ) {}

  listen(area: HTMLElement): void {
    const fractionOf = (event: MouseEvent) => pointInBox([...area.querySelectorAll('s')], event).x;
    const drag = new DragController({
      pinches: true,
      start: (event) => {
        this.cursor = fractionOf(event);
        return true;
      },
      accepts: (dx, dy) => Math.abs(dx) >= Math.abs(dy),
      move: (event, previous, other) =>
        this.#drag(fractionOf(previous), fractionOf(event), other && fractionOf(other)),
    });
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

    on('pointerdown', (event) => drag.handleEvent(event));
    on('pointermove', (event) => {
      if (!drag.isDragging) this.cursor = Math.min(1, Math.max(0, fractionOf(event)));
    });
    on('pointercancel', () => (this.cursor = undefined));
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
      this.window.zoom(ZOOM_STEP ** steps, fractionOf(event));
    });
  }

  zoom(steps: number): void {
    this.window.zoom(ZOOM_STEP ** -steps);
    this.onChange();
  }

  /** One pointer pans. With a second pointer, the plot zooms about that one. */
  #drag(from: number, to: number, other: number | undefined): void {
    this.cursor = undefined;
    if (other === undefined) this.window.pan(from - to);
    else {
      const gap = (fraction: number) => Math.max(MIN_PINCH, Math.abs(fraction - other));
      this.window.zoom(gap(from) / gap(to), other);
    }
    this.onChange();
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
