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
    grid-template-columns: 88px 150px minmax(0, 1fr) 220px 216px;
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
    grid-template-columns: auto 88px;
    gap: 6px;
  }
  .actions button {
    padding: 0 6px;
    font-size: 13px;
  }
  @container (width < 1000px) {
    [role='row'] {
      grid-template-columns: 88px minmax(0, 1fr) 150px 216px;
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
      white-space: nowrap;
    }
    .head button {
      padding: 0 8px;
      color: var(--_ink);
      text-decoration: underline;
    }
  }
  .narrow .body [role='row'] {
    height: ${NARROW_ROW_HEIGHT}px;
    grid-template: 56px 48px / 88px minmax(0, 1fr) 184px;
    padding: 0 8px;
  }
  .narrow .body [role='row'] > :nth-child(3) {
    grid-column: 2 / -1;
  }
  .narrow .body [role='row'] > :nth-child(4) {
    grid-column: 1 / 3;
  }
  .narrow .message {
    ${twoLines}
  }
  .narrow .actions {
    grid-template-columns: auto 72px;
  }
  .narrow .actions button {
    padding: 0;
    font-size: 12px;
  }
  .printed .priority {
    white-space: nowrap;
  }
`;
