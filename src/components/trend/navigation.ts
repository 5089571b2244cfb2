import { clamp } from '../../kit/geometry.js';
import { pointInBox } from '../../markup/input/corners.js';
import { DragController } from '../../markup/input/drag-controller.js';
import type { TimeWindow } from './time-window.js';

const ZOOM_STEP = 2;
/** The fingers of a pinch count as at least this far apart, as a fraction of the plot's width. */
const MIN_PINCH = 0.02;

/** Turns pointers and keys on a plot into pans, zooms and the place of the cursor. */
export class Navigation {
  /** The position of the cursor, from 0 to 1 across the plot. */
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
        this.#onDrag(fractionOf(previous), fractionOf(event), other && fractionOf(other)),
    });
    const listenTo = <K extends keyof HTMLElementEventMap>(
      type: K,
      handle: (event: HTMLElementEventMap[K]) => void,
    ) => {
      const listener = (event: HTMLElementEventMap[K]) => {
        handle(event);
        this.onChange();
      };
      area.addEventListener(type, listener, { passive: false });
    };

    listenTo('pointerdown', (event) => drag.handleEvent(event));
    listenTo('pointermove', (event) => {
      if (!drag.isDragging) this.cursor = clamp(fractionOf(event), 0, 1);
    });
    const hideCursor = () => {
      this.cursor = undefined;
    };
    listenTo('pointercancel', hideCursor);
    listenTo('pointerleave', ({ pointerType }) => {
      // After a touch the cursor stays, so that the operator can lift the finger and read the values.
      if (pointerType !== 'touch') hideCursor();
    });
    listenTo('blur', hideCursor);
    listenTo('keydown', (event) => this.#onKeyDown(event));
    listenTo('wheel', (event) => {
      const { ctrlKey, deltaX, deltaY, deltaMode } = event;
      // Without Ctrl or the focus, the wheel scrolls the page.
      if (!ctrlKey && !area.matches(':focus')) return;
      event.preventDefault();
      if (Math.abs(deltaX) > Math.abs(deltaY)) return this.window.pan(deltaX / area.offsetWidth);
      const steps = clamp(deltaY / (deltaMode ? 8 : 240), -1, 1);
      this.window.zoom(ZOOM_STEP ** steps, fractionOf(event));
    });
  }

  zoom(steps: number): void {
    this.window.zoom(ZOOM_STEP ** -steps);
    this.onChange();
  }

  /** One pointer pans. With a second pointer, the plot zooms around the pointer that did not move. */
  #onDrag(from: number, to: number, other: number | undefined): void {
    this.cursor = undefined;
    if (other === undefined) this.window.pan(from - to);
    else {
      const gap = (fraction: number) => Math.max(MIN_PINCH, Math.abs(fraction - other));
      this.window.zoom(gap(from) / gap(to), other);
    }
    this.onChange();
  }

  #onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const steps = { '+': 1, '=': 1, '-': -1 }[key];
    if (direction && shiftKey) this.cursor = clamp((this.cursor ?? 1) + direction / 50, 0, 1);
    else if (direction) this.window.pan(direction / 4);
    else if (steps) this.zoom(steps);
    else if (key === 'End') this.window.resume();
    else if (key === 'Escape' && this.cursor !== undefined) this.cursor = undefined;
    else return;
    event.preventDefault();
  }
}
