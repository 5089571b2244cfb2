import { css } from 'lit';

export const numberStyles = css`
  :host {
    min-width: min-content;
  }
  .body {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  .field {
    min-width: min-content;
    direction: ltr;
    white-space: nowrap;
  }
  .body > button {
    flex: none;
    padding: 0;
    font-size: 20px;
  }
  input {
    font-weight: 600;
    text-align: end;
  }
`;
