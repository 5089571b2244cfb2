import { css, html, type TemplateResult } from 'lit';
import type { Cancel } from '../../core/clock.js';
import { themeColor } from '../../kit/panel/styles.js';
import { WidgetElement } from '../../kit/panel/widget-element.js';
import { translateLabelIn, watchLanguage } from '../../markup/language-watch.js';

/**
 * A plain surface with a heading, for grouping. CSS lays out the content.
 *
 * @tag cgi-card
 * @attr {string} label - The heading, which is also the accessible name.
 * @slot - Anything.
 * @csspart label - The heading.
 */
export class CardElement extends WidgetElement {
  static override styles = css`
    :host {
      display: block;
      box-sizing: border-box;
      min-width: 0;
      padding: 12px;
      /* The border shows under forced colours. */
      border: 1px solid transparent;
      border-radius: 8px;
      background: ${themeColor('surface')};
      color: ${themeColor('ink')};
    }
    :host([hidden]) {
      display: none;
    }
    div {
      /* The heading takes a whole row if the page makes the card a grid or a flex box. */
      grid-column: 1 / -1;
      width: 100%;
      margin-bottom: 8px;
      color: ${themeColor('muted')};
      font: 600 14px var(--cgi-font, system-ui, sans-serif);
      overflow-wrap: anywhere;
    }
  `;

  #stopTranslating: Cancel | undefined;

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'label'];
  }

  /** The same as the attribute. */
  get label(): string {
    return this.getAttribute('label') ?? '';
  }

  set label(label: string | undefined) {
    this.setAttribute('label', label ?? '');
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.role) this.role = 'group';
    this.#stopTranslating = watchLanguage(
      this,
      () => this.label && this.attributeChangedCallback(),
    );
    if (this.label) this.ariaLabel = this.#heading;
    // At once, because the content has no size until the slot exists.
    this.updateNow();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopTranslating?.();
  }

  override attributeChangedCallback(): void {
    this.ariaLabel = this.#heading || null;
    this.requestUpdate();
  }

  get #heading(): string {
    return translateLabelIn(this.label, this);
  }

  protected override render(): TemplateResult {
    // prettier-ignore
    return html`<div part="label" role="heading" aria-level="2" ?hidden=${!this.label}>${this.#heading}</div><slot></slot>`;
  }
}
