import type { ReactiveController, ReactiveElement } from 'lit';
import { isLaidOutForPaper, isPrinting, watchPrinting } from '../../render/page/printing.js';

/** The width of a portrait page between its margins, in CSS pixels. */
const PAGE_WIDTH = 700;

export interface PrintControllerOptions {
  /** Called before and after printing. By default, the host renders. */
  readonly onChange?: () => void;
  /** True if the host is longer on paper, as a list is. Its height, and that of the boxes around it, is then `auto`. */
  readonly grows?: boolean | (() => boolean);
}

/** Renders a host just before the page is printed, in the colours for paper, and again afterwards. */
export class PrintController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #options: PrintControllerOptions;
  #stopWatching: (() => void) | undefined;

  constructor(host: ReactiveElement, options: PrintControllerOptions = {}) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  /** While this is true, the host must render all of its content, whether or not that is in view. */
  get isPrinting(): boolean {
    return isPrinting();
  }

  /** The width at which to draw a box that has been measured. Until the paper is laid out, that is at most a page's width. */
  widthToDraw(measured: number): number {
    return isPrinting() && !isLaidOutForPaper() ? Math.min(measured, PAGE_WIDTH) : measured;
  }

  hostConnected(): void {
    const host = this.#host;
    const { onChange = () => host.requestUpdate(), grows } = this.#options;
    this.#stopWatching = watchPrinting({
      changed: onChange,
      get growingElement() {
        const isLonger = typeof grows === 'function' ? grows() : grows;
        return isLonger && host.checkVisibility() ? host : undefined;
      },
    });
  }

  hostDisconnected(): void {
    this.#stopWatching?.();
  }
}
