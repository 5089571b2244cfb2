import type { CSSResult, LitElement, ReactiveController } from 'lit';
import { writeAttribute } from '../../markup/safe-writes.js';
import { adoptStyles } from '../../markup/styles.js';
import type { Placement } from '../panel/placement.js';

/** The first match in a control's template gets the control's accessible name, description and disabled state. */
const MAIN_ELEMENT = '[role], button, input, select, textarea';

interface FrameOptions {
  readonly statusContainer: Element;
  readonly placement: Placement;
  accessibleName(): string;
  isRestricted(): boolean;
}

/** Manages the frame of a control: the outer element in its shadow root, which holds the template and the status line. */
export class FrameController implements ReactiveController {
  readonly #frame = Object.assign(document.createElement('div'), { className: 'control' });
  readonly #host: LitElement;
  readonly #options: FrameOptions;

  constructor(host: LitElement, options: FrameOptions) {
    this.#host = host;
    this.#options = options;
    this.#frame.append(options.statusContainer);
    host.attachShadow({ mode: 'open', delegatesFocus: true }).append(this.#frame);
    host.addController(this);
  }

  /** Makes Lit render the template into the frame, before the status line. */
  createRenderRoot(): HTMLElement {
    const endOfTemplate = document.createComment('');
    this.#options.statusContainer.before(endOfTemplate);
    this.#host.renderOptions.renderBefore = endOfTemplate;
    this.#adoptStyles();
    return this.#frame;
  }

  hostUpdated(): void {
    const { placement, statusContainer } = this.#options;
    this.#adoptStyles();
    placement.apply(this.#host.shadowRoot!);
    this.#frame.inert = !placement.isReachable;
    const main = this.#frame.querySelector(MAIN_ELEMENT);
    if (!main || statusContainer.contains(main)) return;
    writeAttribute(main, 'aria-label', this.#options.accessibleName() || undefined);
    writeAttribute(main, 'aria-describedby', 'status');
    writeAttribute(main, 'aria-disabled', `${this.#options.isRestricted()}`);
  }

  /** A move to another document drops the styles, and Lit's own style sheets work only in the first document. */
  #adoptStyles(): void {
    const shadow = this.#host.shadowRoot!;
    const { elementStyles } = this.#host.constructor as typeof LitElement;
    if (!shadow.adoptedStyleSheets.length) adoptStyles(shadow, ...(elementStyles as CSSResult[]));
  }
}
