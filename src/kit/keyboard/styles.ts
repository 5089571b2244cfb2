import { css } from 'lit';
import { primaryButton } from '../panel/styles.js';

/** The look of the on-screen keyboard and keypad. It needs `baseStyles` and `popupStyles`. */
export const keyboardStyles = css`
  .keys {
    display: grid;
    direction: ltr;
    user-select: none;
    -webkit-user-select: none;
  }
  .keys button {
    padding: 0;
    font-size: 18px;
  }
  .keys button:active,
  .keys [aria-pressed='true'] {
    background: var(--_track);
  }
  .keys [aria-pressed='true'] {
    border: 2px solid var(--_ink);
  }
  .keys :is([data-key='Escape'], [data-key='Enter'], .page, .long) {
    padding: 0 4px;
    font-size: 13px;
  }
  .keys [data-key='Enter'] {
    ${primaryButton}
  }
  .key-hint {
    unicode-bidi: plaintext;
    padding-bottom: 6px;
    text-align: center;
  }
  .keypad .keys {
    grid-template-columns: repeat(3, minmax(44px, 60px)) minmax(min-content, auto);
    grid-auto-rows: 52px;
    gap: 6px;
  }
  .keypad [data-key='Backspace'] {
    min-width: 60px;
  }
  .keypad .key-row {
    display: contents;
  }
  .keypad [data-key='Enter'] {
    grid-row: span 2;
  }
  .keypad :is([data-key='Escape'], [data-key='Enter']) {
    white-space: normal;
    overflow-wrap: normal;
  }
  .keyboard[popover] {
    width: 720px;
    padding: 6px;
  }
  .keyboard .keys {
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: 44px;
    gap: 4px;
  }
  .keyboard .key-row {
    display: flex;
    gap: min(4px, 0.5vw);
  }
  .keyboard button {
    flex: 1 1 0;
    min-width: 0;
  }
  .keyboard :is([data-key='Backspace'], [data-key='Shift'], .long) {
    flex-grow: 1.5;
  }
  .keyboard .long {
    padding: 0;
    line-height: 1;
    white-space: normal;
  }
  .keyboard :is([data-key='Escape'], [data-key='Enter']) {
    flex: 1 1 auto;
    max-width: 30%;
    line-height: 1;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .keyboard .page {
    min-width: min-content;
  }
  .keyboard [data-key=' '] {
    flex-grow: 4;
    min-width: 32px;
  }
  .keyboard [data-key^='Arrow'] {
    min-width: 24px;
  }
  /* On a phone, the words of Cancel and Enter need a line of their own. */
  @media (max-width: 440px) {
    .keyboard .key-row:last-child {
      flex-wrap: wrap;
      grid-row: span 2;
      row-gap: 2px;
    }
    .keyboard :is([data-key='Escape'], [data-key='Enter']) {
      flex: 1 1 calc(50% - 4px);
      order: 1;
      max-width: none;
    }
    .keyboard .key-row:last-child::before {
      content: '';
      flex-basis: 100%;
      order: 1;
    }
  }
`;
