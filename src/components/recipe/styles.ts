import { css } from 'lit';
import { primaryButton, visuallyHidden } from '../../kit/panel/styles.js';

export const recipeStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    min-width: 0;
    padding: 12px;
    /* The border shows under forced colours. */
    border: 1px solid transparent;
    border-radius: 8px;
    background: var(--_surface);
    overflow-wrap: anywhere;
  }
  .head {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: start;
  }
  .label {
    flex: 1 1 auto;
    margin-bottom: 8px;
    color: var(--_muted);
    font-weight: 600;
  }
  .controls {
    /* With a fixed height, the controls give way before the review does. The padding keeps focus rings in view. */
    flex: 1 1000 auto;
    min-height: 20%;
    margin: -4px;
    padding: 4px;
    overflow: auto;
  }
  ::slotted(:enabled),
  ::slotted(:disabled) {
    margin-block-end: 4px;
    margin-inline-end: 12px;
  }
  .footer,
  .details {
    display: flex;
    flex-direction: column;
    gap: 8px;
    min-height: 0;
  }
  .footer {
    min-height: 53px;
    margin-top: 8px;
    padding-top: 8px;
    border-top: 1px solid var(--_track);
    scroll-margin: 12px;
  }
  .details:focus-visible {
    outline: none;
  }
  #heading,
  .message {
    font-weight: 600;
  }
  .message {
    display: block;
  }
  .message.muted {
    font-weight: 400;
  }
  .notes {
    flex: none;
    max-height: 25vh;
    overflow: auto;
  }
  .notes:not(:has(*)) {
    margin-top: -8px;
  }
  .scroller {
    container-type: inline-size;
    min-height: 60px;
    max-height: 50vh;
    overflow: auto;
    border: 1px solid var(--_track);
    border-radius: 6px;
  }
  table {
    width: 100%;
    border-spacing: 0;
  }
  th,
  td {
    padding: 6px 8px;
    font-weight: 400;
    text-align: start;
    /* A number that is broken over two lines would read as another number. */
    overflow-wrap: break-word;
  }
  thead th {
    position: sticky;
    top: 0;
    background: var(--_surface);
    color: var(--_muted);
    font-size: 12px;
  }
  tbody tr > * {
    border-top: 1px solid var(--_track);
  }
  /* Where four columns do not fit, the state goes under the values. */
  @container (max-width: 480px) {
    tr {
      display: grid;
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
    thead th:last-child {
      ${visuallyHidden}
    }
    tbody td:last-child {
      grid-column: 1 / -1;
      padding-block: 0;
      border: 0;
      text-align: end;
    }
  }
  .changed {
    font-weight: 700;
  }
  .actions {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 8px;
    align-items: center;
  }
  .summary {
    flex: 1 1 10em;
  }
  .actions > .summary {
    text-align: end;
  }
  /* Also on a line of its own, Review stays at the other end from Send. */
  .review {
    margin-inline-start: auto;
  }
  button {
    max-width: 100%;
    white-space: normal;
  }
  .primary:not([aria-disabled='true']) {
    ${primaryButton}
  }
  .with-button {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 8px;
    align-items: center;
  }
  .with-button > :first-child {
    flex: 1 1 12em;
  }
  @media print {
    .scroller,
    .notes {
      max-height: none;
    }
    button {
      display: none;
    }
  }
`;
