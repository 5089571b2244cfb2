import { css } from 'lit';

export const HEAD_HEIGHT = 44;
export const ROW_HEIGHT = 44;
/** A control, and two lines of its status. */
export const CONTROL_ROW_HEIGHT = 86;

export const styles = css`
  :host {
    position: relative;
    height: 420px;
    min-width: 0;
    overflow: hidden;
    border-radius: 8px;
    background: var(--_surface);
  }
  .table {
    display: flex;
    flex-direction: column;
    height: 100%;
    max-height: inherit;
    contain: inline-size;
  }
  .toolbar {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 12px;
    align-items: center;
    padding: 8px 12px 0;
  }
  .label {
    flex: 100 1 6em;
    min-width: 0;
    color: var(--_muted);
    font-weight: 600;
  }
  .toolbar [type='search'] {
    flex: 1 1 10em;
    width: 0;
    max-width: 24em;
  }
  .toolbar label {
    display: flex;
    gap: 6px;
    align-items: center;
    min-height: 44px;
    color: var(--_muted);
  }
  .toolbar [type='checkbox'] {
    flex: none;
    width: 20px;
    min-height: 20px;
    margin: 0;
    accent-color: var(--_value);
  }
  [role='grid'] {
    flex: 1 1 auto;
    min-height: 0;
    /* With an automatic height, a long table must still render only some of its rows. */
    max-height: 200vh;
    overflow: auto;
    overflow-anchor: none;
    scrollbar-gutter: stable;
    scroll-padding: ${HEAD_HEIGHT}px 0 0;
    scroll-padding-inline-start: 40%;
  }
  [role='row'] {
    display: grid;
    grid-template-columns: var(--_columns);
    width: 100%;
    min-width: min-content;
    border-bottom: 1px solid var(--_track);
  }
  [role='row'] > * {
    display: flex;
    flex-direction: column;
    justify-content: center;
    min-width: 0;
    padding: 0 12px;
    overflow: hidden;
    line-height: 18px;
  }
  [role='row'] > :first-child {
    position: sticky;
    inset-inline-start: 0;
    z-index: 1;
    /* The line shows where a number is cut by scrolling under this column. */
    border-inline-end: 1px solid var(--_track);
    background: var(--_surface);
  }
  .head {
    position: sticky;
    top: 0;
    z-index: 2;
  }
  .head [role='row'] {
    height: ${HEAD_HEIGHT}px;
    border-color: var(--_line);
    background: var(--_surface);
  }
  [role='columnheader'] {
    color: var(--_muted);
    font-size: 12px;
    font-weight: 600;
    cursor: pointer;
    user-select: none;
    -webkit-user-select: none;
  }
  [role='row'] > .of-controls {
    padding-inline-start: 24px;
  }
  [aria-sort] {
    color: var(--_ink);
  }
  [aria-sort='ascending'] .text::after {
    content: '\\a0▲' / '';
  }
  [aria-sort='descending'] .text::after {
    content: '\\a0▼' / '';
  }
  .body {
    position: relative;
  }
  .body [role='row'] {
    position: absolute;
    height: var(--_row-height);
  }
  .body.tall [role='row'] > * {
    padding-bottom: ${CONTROL_ROW_HEIGHT - 54}px;
  }
  .body.tall [role='row'] > .has-control {
    position: relative;
    justify-content: start;
    padding: 5px 4px 0;
    padding-inline-start: 24px;
  }
  .has-control > .icon-only {
    position: absolute;
    top: 18px;
    inset-inline-start: 4px;
  }
  .control {
    width: 100%;
    min-width: 0;
    max-width: 360px;
  }
  .text {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  .text:has(+ .statuses) {
    -webkit-line-clamp: 1;
  }
  .numeric {
    text-align: end;
  }
  .statuses {
    font-size: 12px;
  }
  .status,
  .number {
    font-weight: 600;
  }
  .number,
  .printed .status {
    white-space: nowrap;
  }
  .doubtful .text,
  .doubtful .number {
    color: var(--_muted);
    font-style: italic;
  }
  .footer {
    display: flex;
    flex: none;
    gap: 12px;
    align-items: center;
    height: 28px;
    padding: 0 12px;
    font-size: 12px;
    white-space: nowrap;
  }
  .footer.tall {
    height: 48px;
  }
  .footer p {
    flex: 1;
    min-width: 0;
  }
  @media (forced-colors: active) {
    :host {
      border: 1px solid;
    }
  }
`;
