import { css } from 'lit';
import type { Cancel } from '../../core/clock.js';
import { usePageKeyboard } from '../../kit/keyboard/page-keyboard.js';
import { PanelElement } from '../../kit/panel/panel-element.js';

const properties = {
  /** Turns the on-screen keys off, as on a station that has a keyboard. */
  disabled: { type: 'boolean' },
} as const;

/**
 * Gives every text field of the page an on-screen keyboard, and every number field a keypad. The element itself
 * shows nothing.
 *
 * @tag cgi-keyboard
 */
export class KeyboardElement extends PanelElement.with({ properties }) {
  static override styles = css`
    :host {
      display: none;
    }
  `;

  #stop: Cancel | undefined;

  protected override stateChanged(): void {
    if (this.live && !this.disabled) this.#stop ??= usePageKeyboard();
    else {
      this.#stop?.();
      this.#stop = undefined;
    }
  }
}
