import { BaseElement } from '../../markup/define.js';
import { dress } from '../../markup/styles.js';
import { pageColor } from '../../nodes/tokens.js';

// The heading takes a whole row if the page makes the card a grid or a flex box. The border shows under forced colours.
const STYLES = `
:host { display: block; box-sizing: border-box; min-width: 0; padding: 12px; border: 1px solid transparent; border-radius: 8px; background: ${pageColor('surface')}; color: ${pageColor('ink')} }
:host([hidden]) { display: none }
div { grid-column: 1 / -1; width: 100%; margin-bottom: 8px; color: ${pageColor('muted')}; font: 600 14px var(--cgi-font, system-ui, sans-serif); overflow-wrap: anywhere }
div:empty { display: none }`;

/**
 * A plain surface with a heading, for grouping. CSS lays out what is in it.
 *
 * @tag cgi-card
 * @attr {string} label - Its heading, and its accessible name.
 * @slot - Anything.
 * @csspart label - Its heading.
 */
export class CardElement extends BaseElement {
  static readonly observedAttributes = ['label'];
  readonly #heading = Object.assign(document.createElement('div'), {
    part: 'label',
    role: 'heading',
    ariaLevel: '2',
  });

  constructor() {
    super();
    this.attachShadow({ mode: 'open' }).append(this.#heading, document.createElement('slot'));
  }

  /** Like the attribute. */
  get label(): string {
    return this.getAttribute('label') ?? '';
  }

  set label(label: string | undefined) {
    this.setAttribute('label', label ?? '');
  }

  connectedCallback(): void {
    dress(this.shadowRoot!, STYLES);
    if (!this.role) this.role = 'group';
  }

  attributeChangedCallback(): void {
    this.ariaLabel = this.#heading.textContent = this.label || null;
  }
}
