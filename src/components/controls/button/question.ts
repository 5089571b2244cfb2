import { html, nothing, type TemplateResult } from 'lit';
import { now, Timer } from '../../../core/clock.js';
import type { Say } from '../../../kit/panel/say.js';
import { showBeside } from '../../../kit/panel/popup.js';

/** A question that nobody answers must not wait for the next person. */
const LASTS = 15_000;

export const QUESTION_STYLES = `
.question { padding: 4px 4px 12px; max-width: 22em; font-weight: 600 }
.answers { display: flex; gap: 12px }
.answers > * { flex: 1 0 auto }
.answers :last-child { border-color: var(--_value); background: var(--_value); color: var(--_surface) }`;

/** Asks before a button acts. */
export class Question {
  #open = false;
  readonly #unanswered = new Timer(() => this.answer(false));

  constructor(
    readonly root: ShadowRoot,
    readonly onAnswer: (yes: boolean) => void,
  ) {}

  ask(): void {
    this.#open = true;
    this.#unanswered.start(now() + LASTS);
  }

  /** The focus goes back to the button, if the question had it. */
  answer(yes: boolean): void {
    if (!this.#close()) return;
    if (this.root.activeElement) this.#button.focus({ preventScroll: true });
    this.onAnswer(yes);
  }

  template(words: string, say: Say): TemplateResult | typeof nothing {
    if (!this.#open) return nothing;
    const answer = (yes: boolean) => (event: MouseEvent) => {
      // The second click of a double one is no answer.
      if (event.detail < 2) this.answer(yes);
    };
    return html`<div
      popover="manual"
      part="popup"
      role="alertdialog"
      aria-labelledby="question"
      tabindex="-1"
      @keydown=${this.#onKey}
      @focusout=${this.#onLeave}
    >
      <p id="question" class="question">${words}</p>
      <div class="answers">
        <button type="button" @click=${answer(false)}>${say('Cancel')}</button>
        <button type="button" @click=${answer(true)}>${say('Confirm')}</button>
      </div>
    </div>`;
  }

  /** It opens with Cancel in focus. */
  rendered(): void {
    const popup = this.root.querySelector<HTMLElement>('[popover]:not(:popover-open)');
    showBeside(popup, this.#button);
    popup?.querySelector('button')!.focus();
  }

  get #button(): HTMLElement {
    return this.root.querySelector('.body')!;
  }

  /** Returns whether it was open. */
  #close(): boolean {
    const wasOpen = this.#open;
    this.#open = false;
    this.#unanswered.stop();
    return wasOpen;
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    if (event.repeat || event.key === 'Escape') event.preventDefault();
    if (event.key === 'Escape') this.answer(false);
  };

  readonly #onLeave = ({ relatedTarget, currentTarget }: FocusEvent): void => {
    const inside = (currentTarget as Element).contains(relatedTarget as Node);
    if (!inside && this.#close()) this.onAnswer(false);
  };
}
