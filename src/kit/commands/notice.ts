import { html, nothing, render } from 'lit';
import { translate } from '../../i18n/wording.js';
import type { TrackedCommand } from '../../data/commands/tracked-command.js';
import { composedParent, languageOf } from '../../markup/binding/composed-tree.js';
import { dress } from '../../markup/styles.js';
import { keyedList } from '../panel/keyed-list.js';
import { baseStyles } from '../panel/styles.js';
import { FAILURE_STYLES, failureLine } from './wording.js';

// The page's own rules for a div or a popover must neither move nor hide it.
const STYLES = `
:host {
  display: block !important; position: fixed !important; inset: auto 12px 12px auto !important; margin: 0 !important;
  width: min(440px, 100vw - 24px) !important; height: auto !important; max-height: 40vh !important; overflow: auto !important;
  padding: 8px 8px 8px 12px !important; border: 2px solid var(--_warning) !important; border-radius: 8px !important;
  background: var(--_surface) !important; color: var(--_ink) !important; box-shadow: 0 4px 24px #0004; visibility: visible !important;
  pointer-events: auto !important; text-align: start;
}
:host(:dir(rtl)) { inset: auto auto 12px 12px !important }
[role='alert'] { display: grid; gap: 8px }
.all { display: block; margin-block-start: 8px; margin-inline-start: auto }`;

/** Shows failed commands over the page, in a corner, where nothing else shows them. */
export class Notice {
  readonly element = document.createElement('div');
  readonly #root = this.element.attachShadow({ mode: 'open' });

  constructor() {
    this.element.className = 'cgi-notice';
    this.element.popover = 'manual';
  }

  show(commands: readonly TrackedCommand[]): void {
    const { element } = this;
    if (!commands.length) return element.remove();
    const parent = modalOnTop() ?? document.body;
    // A move also takes it out of the top layer, so that it comes back above a newer dialog.
    if (element.parentNode !== parent) parent.append(element);
    dress(this.#root, baseStyles, FAILURE_STYLES, STYLES);
    const lang = languageOf(element);
    const dismissAll = ({ detail }: MouseEvent) => {
      if (detail < 2) for (const command of commands) command.dismiss();
    };
    const lines = keyedList(
      commands,
      (command) => command,
      (command) => failureLine(command, lang),
    );
    const content = html`<div role="alert" aria-atomic="false">${lines}</div>
      ${commands.length > 2 ? html`<button type="button" class="all" @click=${dismissAll}>${translate('Dismiss all', lang)}</button>` : nothing}`;
    render(content, this.#root);
    if (!element.matches(':popover-open')) element.showPopover();
  }
}

/** Outside an open modal dialog, the notice could be neither pressed nor announced. */
function modalOnTop(): Element | undefined {
  // The backdrop of such a dialog covers the window, and a hit on it is a hit on the dialog.
  let hit = document.elementFromPoint(0, 0);
  for (let inner; (inner = hit?.shadowRoot?.elementFromPoint(0, 0)) && inner !== hit;) hit = inner;
  let above = hit ?? undefined;
  while (above && !above.matches('dialog:modal')) above = slotOrParent(above);
  return above;
}

/** `composedParent` skips the slot of a view, which may be inside that view's dialog. */
const slotOrParent = (element: Element) => element.assignedSlot ?? composedParent(element);
