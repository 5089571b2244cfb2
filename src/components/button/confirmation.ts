import {
  html,
  nothing,
  type ReactiveController,
  type ReactiveElement,
  type TemplateResult,
} from 'lit';
import { now, Timer } from '../../core/clock.js';
import { localize } from '../../i18n/message.js';
import { PopupController } from '../../kit/panel/popup.js';

/** In milliseconds. An unanswered question is cancelled, so that the next operator does not confirm it by mistake. */
const TIMEOUT = 15_000;

/** Asks the operator a question before a button acts. */
export class ConfirmationController implements ReactiveController {
  #isOpen = false;
  #needsFocus = false;
  readonly #timeout = new Timer(() => this.answer(false));

  constructor(
    readonly host: ReactiveElement,
    readonly button: () => HTMLElement,
    readonly onAnswer: (isConfirmed: boolean) => void,
  ) {
    // This controller must be added first, since a pop-up can take the focus only after it is shown.
    new PopupController(host, button);
    host.addController(this);
  }

  open(): void {
    this.#needsFocus ||= !this.#isOpen;
    this.#isOpen = true;
    this.#timeout.start(now() + TIMEOUT);
    this.host.requestUpdate();
  }

  /** If the question has the focus, the focus returns to the button. */
  answer(isConfirmed: boolean): void {
    if (!this.#close()) return;
    if (this.host.shadowRoot!.activeElement) this.button().focus({ preventScroll: true });
    this.onAnswer(isConfirmed);
  }

  render(question: string, lang: string | undefined): TemplateResult | typeof nothing {
    if (!this.#isOpen) return nothing;
    const answer = (isConfirmed: boolean) => (event: MouseEvent) => {
      // The second click of a double click is not an answer.
      if (event.detail < 2) this.answer(isConfirmed);
    };
    return html`<div
      popover="manual"
      part="popup"
      role="alertdialog"
      aria-labelledby="question"
      tabindex="-1"
      @keydown=${this.#onKeyDown}
      @focusout=${this.#onFocusOut}
    >
      <p id="question" class="question">${question}</p>
      <div class="answers">
        <button type="button" @click=${answer(false)}>${localize('Cancel', lang)}</button>
        <button type="button" @click=${answer(true)}>${localize('Confirm', lang)}</button>
      </div>
    </div>`;
  }

  /** The question opens with the focus on Cancel. */
  hostUpdated(): void {
    if (!this.#needsFocus) return;
    this.#needsFocus = false;
    this.host.renderRoot.querySelector<HTMLElement>('.answers button')?.focus();
  }

  /** Returns whether the question was open. */
  #close(): boolean {
    const wasOpen = this.#isOpen;
    this.#isOpen = false;
    this.#timeout.stop();
    return wasOpen;
  }

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    if (event.repeat || event.key === 'Escape') event.preventDefault();
    if (event.key === 'Escape') this.answer(false);
  };

  readonly #onFocusOut = ({ relatedTarget, currentTarget }: FocusEvent): void => {
    const isInside = (currentTarget as Element).contains(relatedTarget as Node);
    if (!isInside && this.#close()) this.onAnswer(false);
  };
}
