import type { Cancel } from '../core/clock.js';
import { reportMistake } from './binding/errors.js';
import { BaseElement } from './define.js';
import { translateLabelIn, watchLanguage } from './language-watch.js';

export const HOLDS_ONLY_TEXT =
  'the element can hold only text. Put a <cgi-translate> around each piece of text.';

/**
 * Shows its text in the language of the page, if `<cgi-labels>` or `defineLabels` has a translation.
 * The text in the document stays as it is written, so frameworks and behaviors still find it.
 *
 * @tag cgi-translate
 * @slot - Plain text.
 * @fires {CustomEvent<Problem>} cgi-error - The element holds other elements.
 */
export class TranslateElement extends BaseElement {
  readonly #shadow = this.attachShadow({ mode: 'open' });
  readonly #slot = document.createElement('slot');
  readonly #content = new MutationObserver(() => this.#render());
  #stopWatching: Cancel | undefined;
  #hasReported = false;

  connectedCallback(): void {
    this.#content.observe(this, { childList: true, characterData: true, subtree: true });
    this.#stopWatching = watchLanguage(this, () => this.#render());
    this.#render();
  }

  disconnectedCallback(): void {
    this.#content.disconnect();
    this.#stopWatching?.();
  }

  #render(): void {
    const text = this.textContent;
    // A translation would hide the inner elements, such as a live value and its quality.
    const translation = this.firstElementChild ? text : translateLabelIn(text, this);
    if (translation === text) {
      if (!this.#slot.parentNode) this.#shadow.replaceChildren(this.#slot);
    } else if (this.#shadow.textContent !== translation) this.#shadow.replaceChildren(translation);
    if (!this.firstElementChild || this.#hasReported) return;
    this.#hasReported = true;
    reportMistake(this, { code: 'wrong-nesting', message: HOLDS_ONLY_TEXT });
  }
}
