import { html, type TemplateResult } from 'lit';
import type { Say } from '../shared/remarks.js';

export const QUESTION_STYLES = `
.question { padding: 4px 4px 12px; max-width: 22em; font-weight: 600 }
.answers { display: flex; gap: 12px }
.answers > * { flex: 1 }
.answers :last-child { border-color: var(--_value); background: var(--_value); color: var(--_surface) }`;

/** Asks before a button acts. `onAnswer` is told too whether the focus should go back to that. */
export function question(
  words: string,
  say: Say,
  onAnswer: (yes: boolean, refocus?: boolean) => void,
): TemplateResult {
  const answer = (yes: boolean) => (event: MouseEvent) => {
    // The second click of a double one is no answer.
    if (event.detail < 2) onAnswer(yes);
  };
  const onKey = (event: KeyboardEvent) => {
    if (event.repeat || event.key === 'Escape') event.preventDefault();
    if (event.key === 'Escape') onAnswer(false);
  };
  const onLeave = ({ relatedTarget, currentTarget }: FocusEvent) =>
    (currentTarget as Element).contains(relatedTarget as Node) || onAnswer(false, false);
  return html`<div
    popover="manual"
    part="popup"
    role="alertdialog"
    aria-labelledby="question"
    tabindex="-1"
    @keydown=${onKey}
    @focusout=${onLeave}
  >
    <p id="question" class="question">${words}</p>
    <div class="answers">
      <button type="button" @click=${answer(false)}>${say('Cancel')}</button>
      <button type="button" @click=${answer(true)}>${say('Confirm')}</button>
    </div>
  </div>`;
}
