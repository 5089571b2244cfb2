import type { ReactiveElement } from 'lit';
import type { Cancel } from '../../core/clock.js';
import { localize, message } from '../../i18n/message.js';
import { addAriaSource } from '../../input/node-states.js';
import { pageColor } from '../../nodes/tokens.js';
import { languageOf } from '../binding/composed-tree.js';
import { isActivating } from '../input/key-meaning.js';
import { translateLabelIn, watchLanguage } from '../language-watch.js';
import { writeAttribute } from '../safe-writes.js';
import { nodeOf, sceneNodeOf } from './popup-placement.js';

/** The elements that take clicks and keys of their own. */
export const INTERACTIVE =
  'a[href], button, input, select, textarea, label, summary, [tabindex]:not([tabindex^="-"])';

const BUTTON_STYLE = `min-width: 44px; min-height: 44px; padding: 0 12px; border: 1px solid ${pageColor('line')};
  border-radius: 8px; background: ${pageColor('surface')}; color: ${pageColor('ink')}; font: 14px system-ui; cursor: pointer;`;
const ONLY_FOR_KEYBOARD = 'position: absolute; z-index: 1; opacity: 0; pointer-events: none';

export interface LinkState {
  /** The name of the view. */
  readonly name: string;
  /** True for `opens`, which must also make the element pressable. */
  readonly isOpener: boolean;
  readonly isPopup: boolean;
  readonly isCurrent: boolean;
}

export const isControl = (element: Element): boolean => nodeOf(element)?.kind === 'control';

/** Makes an element that leads to a view work with the keyboard and with screen readers, and marks the present screen. */
export class LinkMarks {
  readonly #element: HTMLElement;
  readonly #open: () => void;
  /** The attributes that were written here. The author's own attributes are left alone. */
  readonly #written = new Map<Element, Set<string>>();
  #button: HTMLButtonElement | undefined;
  #pointer: Animation | undefined;
  #removeFromScene: Cancel | undefined;
  #stopTranslating: Cancel | undefined;
  #key: string | undefined;

  constructor(element: HTMLElement, open: () => void) {
    this.#element = element;
    this.#open = open;
  }

  update(state: LinkState): void {
    const element = this.#element;
    const node = sceneNodeOf(element);
    const key = `${Object.values(state).join()} ${!node}`;
    // The added button follows the element's label, and may have been dropped with the element's content.
    if (key === this.#key && !this.#button) return;
    this.#key = key;
    this.#removeFromScene?.();
    const aria = {
      'aria-current': state.isCurrent ? 'page' : '',
      'aria-haspopup': state.isPopup ? 'dialog' : '',
    };
    if (node && !isControl(element)) {
      this.#removeFromScene = addAriaSource(node, { attributes: () => aria });
    } else if (element.localName === 'cgi-button') {
      // The attribute on the element is for CSS, and that on its inner button for screen readers.
      this.#write(element, { 'aria-current': aria['aria-current'] });
      void (element as ReactiveElement).updateComplete?.then(() => {
        const inner = element.shadowRoot?.querySelector('button');
        if (inner && this.#key === key) this.#write(inner, aria);
      });
    } else this.#write(state.isOpener ? this.#makePressable(state) : element, aria);
  }

  remove(): void {
    const element = this.#element;
    for (const [target, names] of this.#written)
      for (const name of names) target.removeAttribute(name);
    this.#removeFromScene?.();
    element.removeEventListener('keydown', this.#onKey);
    this.#button?.remove();
    this.#stopTranslating?.();
    this.#pointer?.cancel();
    this.#key = undefined;
  }

  /** Returns the element that takes the focus. */
  #makePressable({ name }: LinkState): HTMLElement {
    const element = this.#element;
    if (element.matches('button, a[href]')) return element;
    // A finished animation applies the style, which leaves the author's own style attribute alone.
    if (!isControl(element))
      this.#pointer ??= element.animate({ cursor: ['pointer', 'pointer'] }, { fill: 'both' });
    // The role "button" would hide the content of a card or a panel from screen readers.
    const isInstrument = element.matches('[role=button], [role=meter]');
    if (element.shadowRoot && !isInstrument) return this.#addButton(element.shadowRoot, name);
    const keepsRole = isInstrument || element.matches('tr, td, th, li');
    this.#write(element, { tabindex: '0', ...(!keepsRole && { role: 'button' }) });
    element.addEventListener('keydown', this.#onKey);
    return element;
  }

  /** Every click on a control is a command, so a control shows the button. Elsewhere it shows only with the focus. */
  #addButton(shadow: ShadowRoot, name: string): HTMLElement {
    const element = this.#element;
    this.#button ??= this.#createButton();
    const button = this.#button;
    const writeText = () => {
      const label =
        translateLabelIn(element.getAttribute('label') ?? '', element) || element.ariaLabel || name;
      button.textContent = localize(message('Open {label}', { label }), languageOf(element));
    };
    writeText();
    this.#stopTranslating?.();
    this.#stopTranslating = watchLanguage(element, writeText);
    if (shadow.contains(this.#button)) return this.#button;
    if (isControl(element)) shadow.querySelector('.control')!.append(this.#button);
    else shadow.prepend(this.#button);
    return this.#button;
  }

  #createButton(): HTMLButtonElement {
    const button = document.createElement('button');
    const restyle = () => {
      const isShown = isControl(this.#element) || button.matches(':focus-visible');
      button.style.cssText = BUTTON_STYLE + (isControl(this.#element) ? '' : ONLY_FOR_KEYBOARD);
      if (isShown) button.style.opacity = '1';
    };
    button.part = 'open';
    button.onclick = this.#open;
    button.onfocus = restyle;
    button.onblur = restyle;
    restyle();
    return button;
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    if (event.composedPath()[0] !== this.#element || !isActivating(event)) return;
    event.preventDefault();
    // A click, so that the element's own handlers run as they do for a pointer.
    if (!event.repeat) this.#element.click();
  };

  #write(target: Element, attributes: Readonly<Record<string, string>>): void {
    const written = this.#written.get(target) ?? new Set();
    this.#written.set(target, written);
    for (const [name, value] of Object.entries(attributes)) {
      if (target.hasAttribute(name) && !written.has(name)) continue;
      writeAttribute(target, name, value || undefined);
      if (value) written.add(name);
      else written.delete(name);
    }
  }
}
