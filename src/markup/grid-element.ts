import { css, html, LitElement, type TemplateResult, unsafeCSS } from 'lit';
import { PROBE_STYLES, TOKEN_SHADOWS } from '../render/page/page-style.js';
import { bindingOf } from './binding/binding-map.js';
import { PLAIN_STYLE, SharedCanvas } from './stage/shared-canvas.js';
import { FORCED_COLORS } from './stage/stage-styles.js';

const WATCHED_PROPERTIES = [...Object.keys(PLAIN_STYLE), 'order', 'text-shadow'].join();

/**
 * A CSS grid that paints the instruments among its children on one canvas, which costs much less than a
 * canvas for each.
 *
 * @tag cgi-grid
 * @slot - Instruments, symbols and any other content.
 */
export class GridElement extends LitElement {
  static override styles = css`
    :host {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(min(160px, 100%), 1fr));
      align-content: start;
      align-items: start;
      gap: 8px;
      position: relative;
    }
    :host([hidden]:not([hidden='false' i])) {
      display: none;
    }
    canvas,
    div {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
      contain: strict;
      pointer-events: none;
    }
    /* These transitions report a change of style that no mutation or resize shows, as by :hover or :state(). */
    ::slotted([role='meter']) {
      text-shadow: ${unsafeCSS(TOKEN_SHADOWS)};
      transition-property: ${unsafeCSS(WATCHED_PROPERTIES)};
      transition-duration: 1ms;
    }
    ${unsafeCSS(PROBE_STYLES + FORCED_COLORS)}
  `;

  #canvas: SharedCanvas | undefined;

  constructor() {
    super();
    for (const type of ['transitionend', 'animationstart']) {
      this.addEventListener(type, ({ target }) => {
        if ((target as Node).parentNode === this) this.#canvas?.requestCheck();
      });
    }
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // The children are placed before Lit's next update, and need the canvas then.
    this.performUpdate();
    const canvas = this.renderRoot.querySelector('canvas')!;
    const probeHost = this.renderRoot.querySelector('div')!;
    this.#canvas = new SharedCanvas({ host: this, canvas, probeHost });
    this.#canvas.childrenChanged();
    // The children may have been defined before this element.
    for (const child of this.children) bindingOf(child)?.moved();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#canvas?.dispose();
    this.#canvas = undefined;
  }

  protected override render(): TemplateResult {
    return html`<slot @slotchange=${() => this.#canvas?.childrenChanged()}></slot>
      <canvas aria-hidden="true"></canvas>
      <div></div>`;
  }
}
