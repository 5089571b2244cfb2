import { css } from 'lit';
import { primaryButton } from '../../kit/panel/styles.js';

export const numberStyles = css`
  .keys {
    display: grid;
    grid-template-columns: repeat(4, 60px);
    gap: 6px;
    direction: ltr;
  }
  .keys button {
    height: 52px;
    padding: 0;
    font-size: 18px;
  }
  .keys :is([data-key='Cancel'], [data-key='Enter']) {
    font-size: 13px;
  }
  .keys [data-key='Enter'] {
    grid-row: span 2;
    height: auto;
    ${primaryButton}
  }
  .limits {
    unicode-bidi: plaintext;
    padding-bottom: 6px;
    text-align: center;
  }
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
