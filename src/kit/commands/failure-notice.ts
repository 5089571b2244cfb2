import { css, html, nothing, render } from 'lit';
import { localize } from '../../i18n/message.js';
import type { TrackedCommand } from '../../data/commands/tracked-command.js';
import { composedParent, languageOf } from '../../markup/binding/composed-tree.js';
import { adoptStyles } from '../../markup/styles.js';
import { baseStyles } from '../panel/styles.js';
import { failureStyles, renderFailures } from './command-status.js';

// The page's own rules for a div or a popover must neither move nor hide the notice.
export const noticeStyles = css`
  :host {
    display: block !important;
    position: fixed !important;
    inset: auto 12px 12px auto !important;
    margin: 0 !important;
    width: min(440px, 100vw - 24px) !important;
    height: auto !important;
    max-height: 40vh !important;
    overflow: auto !important;
    padding: 8px 8px 8px 12px !important;
    border: 2px solid var(--_warning) !important;
    border-radius: 8px !important;
    background: var(--_surface) !important;
    color: var(--_ink) !important;
    box-shadow: 0 4px 24px #0004;
    visibility: visible !important;
    pointer-events: auto !important;
    text-align: start;
  }
  :host(:dir(rtl)) {
    inset: auto auto 12px 12px !important;
  }
  [role='alert'] {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  .all {
    display: block;
    margin-block-start: 8px;
    margin-inline-start: auto;
  }
`;

/** Lists the failed commands that nothing else shows, in a corner of the window, over the page. */
export class FailureNotice {
  readonly element = document.createElement('div');
  readonly #root = this.element.attachShadow({ mode: 'open' });

  constructor() {
    this.element.className = 'cgi-notice';
    this.element.popover = 'manual';
  }

  show(commands: readonly TrackedCommand[]): void {
    const { element } = this;
    if (!commands.length) return element.remove();
    const parent = topmostModal() ?? document.body;
    // Moving the notice also closes it, so that it opens again above a newer dialog.
    if (element.parentNode !== parent) parent.append(element);
    adoptStyles(this.#root, baseStyles, failureStyles, noticeStyles);
    const lang = languageOf(element);
    const dismissAll = ({ detail: clickCount }: MouseEvent) => {
      if (clickCount < 2) for (const command of commands) command.dismiss();
    };

    const dismissAllButton = html`<button type="button" class="all" @click=${dismissAll}>
      ${localize('Dismiss all', lang)}
    </button>`;
    const content = html`<div role="alert" aria-atomic="false">
        ${renderFailures(commands, lang)}
      </div>
      ${commands.length > 2 ? dismissAllButton : nothing}`;
    render(content, this.#root);
    if (!element.matches(':popover-open')) element.showPopover();
  }
}

/** The topmost modal dialog. Outside that dialog, the notice could be neither pressed nor announced. */
function topmostModal(): Element | undefined {
  // The backdrop of a modal dialog covers the window, and a hit test on the backdrop returns the dialog.
  let element = elementAtCorner(document);
  while (element && !element.matches('dialog:modal')) element = slotOrParent(element);
  return element;
}

/** The element at the top left corner of the window, looking into shadow roots. */
function elementAtCorner(root: Document | ShadowRoot): Element | undefined {
  const hit = root.elementFromPoint(0, 0) ?? undefined;
  const inner = hit?.shadowRoot;
  return inner && inner !== root ? (elementAtCorner(inner) ?? hit) : hit;
}

/** `composedParent` skips the slot of a view, which may be inside that view's dialog. */
const slotOrParent = (element: Element) => element.assignedSlot ?? composedParent(element);
