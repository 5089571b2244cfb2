import { css } from 'lit';

export const listStyles = css`
  :host {
    width: 260px;
    height: 280px;
  }
  .body {
    flex: 1;
    min-height: 0;
    overflow: hidden auto;
    overflow-anchor: none;
    border: 1px solid var(--_line);
    border-radius: 6px;
    background: var(--_surface);
  }
  .rows {
    position: relative;
  }
  .option {
    position: absolute;
    inset-inline: 0;
    min-height: 0;
    border-radius: 0;
    contain: strict;
  }
  ::slotted(*) {
    display: contents;
  }
  @media print {
    /* An inline block cannot be split between pages. */
    :host {
      display: block;
    }
    .whole {
      flex: none;
      overflow: visible;
    }
    .whole .rows {
      height: auto !important;
    }
    .whole .option {
      position: static;
      break-inside: avoid;
    }
  }
`;
