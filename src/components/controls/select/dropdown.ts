import { html, nothing, type TemplateResult } from 'lit';
import { DASHES } from '../../../core/drive.js';
import type { Gestures } from '../../../kit/control/gestures.js';
import { chooses } from '../../../kit/control/keys.js';
import { showBeside } from '../../../kit/panel/popup.js';
import type { OptionList } from './option-list.js';

export const DROPDOWN_STYLES = `
.dropdown { justify-content: space-between; border: 1px solid var(--_line); border-radius: 6px; background: var(--_surface); font-weight: 600 }
.dropdown::after { content: ''; flex: none; width: 8px; height: 8px; margin-top: -4px; border: solid; border-width: 0 2px 2px 0; rotate: 45deg }
:host(:state(pending)) .dropdown { border: 1px dashed var(--_value) }
[popover] { min-width: 176px; padding: 4px }`;

/** Shows a select's options in a pop-up. For as long as that is open, it is one gesture. */
export class Dropdown {
  open = false;
  /** The option that was last scrolled into view. */
  #revealed: Element | null = null;

  constructor(
    readonly list: OptionList,
    readonly gestures: Gestures,
    readonly onChange: () => void,
  ) {}

  toggle(open: boolean): void {
    const { list } = this;
    list.marked = undefined;
    this.open = open && this.gestures.begin('open');
    if (!this.open) return this.gestures.end('open');
    // Feedback must not move the mark while the operator is about to press Enter.
    list.marked = list.current;
    this.onChange();
  }

  template(name: string | typeof nothing): TemplateResult {
    const { open, list } = this;
    return html`<div
        class="body option dropdown"
        part="button"
        role="combobox"
        tabindex="0"
        aria-label=${name}
        aria-describedby="status"
        aria-disabled=${list.select.blocked()}
        aria-expanded=${open}
        aria-controls=${open ? 'options' : nothing}
        aria-activedescendant=${open ? `option-${list.current}` : nothing}
        @click=${() => this.toggle(!open)}
        @keydown=${this.#onKey}
        @blur=${() => this.toggle(false)}
      >
        ${list.select.confirmed()?.label ?? DASHES}
      </div>
      ${open ? this.#popup(name) : nothing}`;
  }

  rendered(root: ShadowRoot): void {
    showBeside(root.querySelector('[popover]'), root.querySelector('.body')!);
    const active = root.querySelector('.active');
    // Feedback must not scroll the options away from under the operator.
    if (active !== this.#revealed) active?.scrollIntoView({ block: 'nearest' });
    this.#revealed = active;
  }

  #popup(name: string | typeof nothing): TemplateResult {
    return html`<div
      id="options"
      popover="manual"
      part="popup"
      role="listbox"
      aria-label=${name}
      @mousedown=${(event: Event) => event.preventDefault()}
    >
      ${this.list.template('option')}
    </div>`;
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    const { list, open: wasOpen } = this;
    if (event.key === 'Escape' && wasOpen) {
      event.preventDefault();
      return this.toggle(false);
    }
    if (chooses(event)) return wasOpen ? list.choose() : this.toggle(true);
    const index = list.follow(event);
    if (!wasOpen && (index !== undefined || event.key === 'ArrowDown')) this.toggle(true);
    // The arrow that opens it moves nothing.
    if (index !== undefined && (wasOpen || !event.key.startsWith('Arrow'))) list.marked = index;
    this.#revealed = null;
    this.onChange();
  };
}
