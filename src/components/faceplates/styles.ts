import { css } from 'lit';
import { baseStyles } from '../../kit/panel/styles.js';

const styles = css`
  :host {
    /* At this width, a pop-up has room beside any symbol of a screen that is 1024 px wide. */
    contain-intrinsic-inline-size: 360px;
    container-type: inline-size;
    max-width: 100%;
    overflow-wrap: anywhere;
  }
  #heading b {
    margin-inline-end: 4px;
    font-size: 16px;
    font-weight: 600;
  }
  [role='tablist'] {
    display: flex;
    margin-bottom: 2px;
  }
  [role='tab'] {
    flex: 1 1 auto;
    border-width: 0 0 1px;
    border-radius: 0;
    background: none;
    color: var(--_muted);
    white-space: normal;
  }
  [role='tab'][aria-selected='true'] {
    border-bottom: 3px solid var(--_value);
    padding-top: 2px;
    color: var(--_ink);
  }
  /* Both pages take the same place, so that a pop-up keeps its size when the page changes. */
  .pages {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .page {
    grid-area: 1 / 1;
    display: flex;
    flex-direction: column;
    gap: 2px;
  }
  .page > * {
    flex: none;
  }
  #page-1 {
    contain: size;
    min-height: 220px;
    overflow-y: auto;
  }
  .behind {
    visibility: hidden;
  }
  .row {
    display: flex;
    align-items: start;
    gap: 8px;
  }
  .row > * {
    flex: 1 1 0;
    width: auto;
    min-width: 0;
  }
  .values > *,
  .setpoint > cgi-readout {
    height: 64px;
  }
  .values > cgi-lamp {
    flex-grow: 1.4;
    align-self: center;
    height: 48px;
  }
  .setpoint > cgi-readout {
    flex: 1 0 92px;
  }
  .setpoint > cgi-number {
    flex: 3 1 180px;
  }
  /* The row has room for the reason of a lock, so that a pop-up does not grow and move Stop. */
  .buttons {
    flex-wrap: wrap;
    row-gap: 0;
    min-height: 84px;
  }
  .buttons > * {
    min-width: min-content;
  }
  cgi-button::part(button) {
    padding-inline: 8px;
    overflow-wrap: normal;
  }
  cgi-select,
  cgi-bar,
  .fields > * {
    display: block;
    width: 100%;
  }
  cgi-bar {
    height: 42px;
  }
  .pv {
    height: 78px;
  }
  .summary {
    min-height: 52px;
    font-size: 13px;
    font-weight: 600;
  }
  .summary .muted {
    font-weight: 400;
  }
  table {
    width: 100%;
    margin-bottom: 10px;
    border-collapse: collapse;
  }
  caption {
    padding: 4px 0;
    font-weight: 600;
    text-align: start;
  }
  th,
  td {
    padding: 6px 0;
    border-top: 1px solid var(--_track);
    font-weight: 400;
    text-align: start;
  }
  td {
    width: 38%;
    padding-inline-start: 8px;
  }
  td:not(.muted) {
    font-weight: 600;
  }
  mark {
    display: inline-block;
    padding: 0 6px;
    border: 1px solid;
    border-radius: 4px;
    background: none;
    color: var(--_alarm);
    font-size: 12px;
    font-weight: 600;
  }
  @container (min-width: 640px) {
    [role='tablist'] {
      display: none;
    }
    .pages:has(#page-1) {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 24px;
    }
    .page {
      grid-area: auto;
      visibility: inherit;
    }
  }
  @media print {
    [role='tablist'] {
      display: none;
    }
    .page {
      grid-area: auto;
      visibility: inherit;
    }
    #page-1 {
      contain: none;
      min-height: 0;
    }
  }
  @media (forced-colors: active) {
    [role='tab'][aria-selected='true'] {
      border-color: Highlight;
    }
  }
`;

export const faceplateStyles = [baseStyles, styles];
