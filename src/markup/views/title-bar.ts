import { localize } from '../../i18n/message.js';
import type { Point } from '../../nodes/box.js';
import { pageColor } from '../../nodes/tokens.js';
import type { View } from '../../nodes/view.js';
import { DragController } from '../input/drag-controller.js';

/** In CSS pixels, or in a scene in its units. */
export const TITLE_BAR_HEIGHT = 44;

const KEY_STEP = 16;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -KEY_STEP, y: 0 },
  ArrowRight: { x: KEY_STEP, y: 0 },
  ArrowUp: { x: 0, y: -KEY_STEP },
  ArrowDown: { x: 0, y: KEY_STEP },
};

/** The title and the close button of a pop-up. A drag on the bar, or an arrow key in it, moves the pop-up. */
export class TitleBar {
  static readonly styles = `
[part=title-bar] {
  display: flex; flex: none; align-items: center; box-sizing: border-box; min-height: ${TITLE_BAR_HEIGHT}px; padding-inline-start: 16px;
  box-shadow: 0 1px ${pageColor('track')}; color: ${pageColor('ink')}; font: 600 16px var(--cgi-font, system-ui, sans-serif);
  cursor: move; touch-action: none; user-select: none; -webkit-user-select: none; pointer-events: auto; outline: none;
}
[part=title-bar][hidden] { display: none }
[part=title] { flex: 1; min-width: 0; margin: 0; font: inherit; overflow-wrap: anywhere }
[part=close] {
  flex: none; width: ${TITLE_BAR_HEIGHT}px; height: ${TITLE_BAR_HEIGHT}px; padding: 0; border: 0; border-radius: 8px;
  background: none; color: inherit; font: 24px/1 system-ui, sans-serif; cursor: pointer; outline-offset: -4px;
}
[part=close]:hover { background: ${pageColor('track')} }`;

  readonly element = document.createElement('div');
  /** Called to move the pop-up by a distance in CSS pixels. `isStart` is true at the start of each drag. */
  onMove: ((distance: Point, isStart: boolean) => void) | undefined;
  onTitleChange: (() => void) | undefined;
  readonly #heading = document.createElement('h2');
  readonly #close = document.createElement('button');
  readonly #view: View;

  constructor(view: View) {
    this.#view = view;
    const { element } = this;
    element.part = 'title-bar';
    this.#heading.part = 'title';
    this.#close.part = 'close';
    this.#close.textContent = '×';
    this.#close.onclick = () => view.close();
    element.append(this.#heading, this.#close);
    element.addEventListener('pointerdown', this.#createDrag());
    element.addEventListener('keydown', (event) => {
      const distance = ARROWS[event.key];
      if (!distance || event.altKey) return;
      event.preventDefault();
      this.onMove?.(distance, true);
    });
  }

  get title(): string {
    return this.#heading.textContent;
  }

  set title(title: string) {
    this.#close.ariaLabel = localize('Close', this.#view.lang);
    if (title === this.title) return;
    this.#heading.textContent = title;
    this.onTitleChange?.();
  }

  #createDrag(): DragController {
    let down: PointerEvent;
    return new DragController({
      start: (event) => {
        down = event;
        return event.target !== this.#close;
      },
      move: ({ clientX, clientY }, previous) =>
        this.onMove?.({ x: clientX - down.clientX, y: clientY - down.clientY }, previous === down),
    });
  }
}
