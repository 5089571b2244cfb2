import { css } from 'lit';
import { twoLines } from '../alarm-panel.js';

export const ROW_HEIGHT = 52;
export const HEAD_HEIGHT = 44;
/** Below this width, a row has two lines. */
export const NARROW_WIDTH = 720;
export const NARROW_ROW_HEIGHT = 106;

export const styles = css`
  :host {
    height: 420px;
    overflow: hidden;
  }
  .list {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  .toolbar {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    padding: 8px 12px 0;
  }
  .toolbar input {
    flex: 1 1 6em;
    width: 0;
  }
  .toolbar > * {
    max-width: 100%;
  }
  .toolbar button {
    white-space: normal;
  }
  .toolbar label {
    display: flex;
    gap: 6px;
    align-items: center;
    color: var(--_muted);
  }
  .summary {
    display: flex;
    flex: none;
    gap: 12px;
    align-items: center;
    height: 44px;
    padding: 0 12px;
    overflow: hidden;
    white-space: nowrap;
  }
  .summary .counts {
    flex: 1;
    min-width: 0;
  }
  .summary button {
    flex: none;
    border-color: var(--_alarm);
    color: var(--_alarm);
  }
  .counts > * {
    margin-inline-end: 8px;
  }
  .outcome {
    flex: none;
    height: 24px;
    padding: 4px 12px;
  }
  .inline-time {
    display: none;
  }
  [role='grid'] {
    flex: 1;
    min-height: 0;
    overflow-y: auto;
    overflow-anchor: none;
    scrollbar-gutter: stable;
  }
  [role='row'] {
    display: grid;
    grid-template-columns: 100px 150px minmax(0, 1fr) 220px auto;
    gap: 0 12px;
    align-items: center;
    padding: 0 12px;
    border-bottom: 1px solid var(--_track);
  }
  .head {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--_surface);
  }
  .head [role='row'] {
    height: ${HEAD_HEIGHT}px;
  }
  .head button {
    width: 100%;
    min-height: ${HEAD_HEIGHT - 1}px;
    padding: 0;
    border: 0;
    color: var(--_muted);
    font-size: 12px;
    text-align: start;
    white-space: normal;
  }
  [aria-sort='ascending'] button::after {
    content: ' ▲' / '';
  }
  [aria-sort='descending'] button::after {
    content: ' ▼' / '';
  }
  .body {
    position: relative;
  }
  .body [role='row'] {
    position: absolute;
    inset-inline: 0;
    height: ${ROW_HEIGHT}px;
    contain: strict;
  }
  [role='gridcell'] {
    min-width: 0;
  }
  [role='row']:has(.blink) .message {
    font-weight: 600;
  }
  .actions {
    display: grid;
    grid-template-columns: auto auto;
    gap: 0 6px;
    font-size: 13px;
  }
  /*
   * Invisible copies of all words that the buttons can have, with room for a lock. They give each row and the
   * head the same columns, in any language, and keep the buttons still when a word changes.
   */
  .actions::before,
  .actions::after {
    grid-row: 2;
    height: 0;
    padding: 0 17px;
    overflow: hidden;
    font-weight: 600;
    white-space: pre;
    visibility: hidden;
  }
  .actions::before {
    content: attr(data-first);
  }
  .actions::after {
    content: attr(data-second);
  }
  .actions button {
    contain: inline-size;
    padding: 0 4px;
    line-height: 1.1;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  @container (width < 1000px) {
    [role='row'] {
      grid-template-columns: 100px minmax(0, 1fr) 150px auto;
      gap: 0 8px;
    }
    .body .time {
      display: none;
    }
    .inline-time {
      display: inline;
    }
    .head [role='row'] {
      display: flex;
      gap: 4px;
    }
    .head [role='row']::before {
      content: attr(data-label) / '';
      color: var(--_muted);
      font-size: 12px;
      flex-shrink: 1000;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    .head .actions::before,
    .head .actions::after {
      content: none;
    }
    .head button {
      padding: 0 8px;
      color: var(--_ink);
      text-decoration: underline;
    }
  }
  @container (width < 480px) {
    .head [role='row'] {
      gap: 0;
      justify-content: space-between;
      padding: 0 4px;
    }
    .head [role='row']::before {
      content: none;
    }
    .head button {
      padding: 0 2px;
      overflow-wrap: anywhere;
    }
  }
  .narrow .body [role='row'] {
    height: ${NARROW_ROW_HEIGHT}px;
    grid-template: 56px 48px / minmax(0, 1fr) auto;
    gap: 0 4px;
    padding: 0 8px;
  }
  /* The priority and the message span both columns, so that the buttons may take all that they need. */
  .narrow .body [role='row'] > :is(:nth-child(1), :nth-child(3)) {
    grid-area: 1 / 1 / 2 / -1;
  }
  .narrow .body [role='row'] > :nth-child(1) {
    width: 100px;
  }
  .narrow .body [role='row'] > :nth-child(3) {
    margin-inline-start: 104px;
  }
  .narrow .message {
    ${twoLines}
  }
  .narrow .actions {
    font-size: 12px;
  }
  .narrow .actions::before,
  .narrow .actions::after {
    padding: 0 4px;
  }
  .narrow .actions button {
    padding: 0;
  }
  .printed .priority {
    white-space: nowrap;
  }
`;
