import { css, html, render } from 'lit';
import { localize } from '../../i18n/message.js';
import { languageOf } from '../../markup/binding/composed-tree.js';
import { adoptStyles } from '../../markup/styles.js';
import { baseStyles } from '../panel/styles.js';
import { noticeStyles } from '../commands/failure-notice.js';

// Failed commands have the other corner.
const styles = css`
  :host {
    inset: auto auto 12px 12px !important;
    width: auto !important;
    max-width: calc(100vw - 24px) !important;
    padding: 12px !important;
    cursor: pointer;
  }
  :host(:dir(rtl)) {
    inset: auto 12px 12px auto !important;
  }
`;

/** Says, in a corner of the window, that the browser blocks sound. */
export class BlockedNotice {
  readonly element = document.createElement('div');
  readonly #root = this.element.attachShadow({ mode: 'open' });

  constructor() {
    this.element.className = 'cgi-sound-notice';
    this.element.popover = 'manual';
  }

  show(): void {
    const { element } = this;
    if (element.isConnected) return;
    document.body.append(element);
    adoptStyles(this.#root, baseStyles, noticeStyles, styles);
    const text = localize('Sound is blocked. Click or tap to turn it on.', languageOf(element));
    render(html`<p role="alert">${text}</p>`, this.#root);
    element.showPopover();
  }

  hide(): void {
    this.element.remove();
  }
}
