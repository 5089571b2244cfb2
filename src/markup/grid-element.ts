import { css, html, LitElement, type TemplateResult, unsafeCSS } from 'lit';
import { PROBE_STYLES } from '../render/page/page-style.js';
import { bindingOf } from './binding/binding-map.js';
import { SharedCanvas } from './stage/shared-canvas.js';
import { FORCED_COLORS, GRID_LAYOUT } from './stage/stage-styles.js';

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
      ${unsafeCSS(GRID_LAYOUT)};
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
    ${unsafeCSS(PROBE_STYLES + FORCED_COLORS)}
  `;

  #canvas: SharedCanvas | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    // The children are placed before Lit's next update, and need the canvas then.
    this.performUpdate();
    const canvas = this.renderRoot.querySelector('canvas')!;
    const probeHost = this.renderRoot.querySelector('div')!;
    this.#canvas = new SharedCanvas({ host: this, canvas, probeHost });
    // The children may have been defined before this element.
    for (const child of this.children) bindingOf(child)?.moved();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#canvas?.dispose();
    this.#canvas = undefined;
  }

  protected override render(): TemplateResult {
    return html`<slot></slot>
      <canvas aria-hidden="true"></canvas>
      <div></div>`;
  }
}
