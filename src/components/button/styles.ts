import { css } from 'lit';
import { primaryButton } from '../../kit/panel/styles.js';

export const buttonStyles = css`
  :host {
    min-width: min(112px, 100%);
  }
  .body {
    position: relative;
    flex: 1;
    padding: 4px 16px;
    overflow: hidden;
    white-space: normal;
    overflow-wrap: break-word;
  }
  .body.needs-hold {
    touch-action: none;
  }
  .body[aria-disabled='true'] {
    border-style: dashed;
    border-color: var(--_line);
  }
  :host(:state(pending)) .body {
    border: 1px dashed var(--_value);
    box-shadow: inset 0 0 0 1px var(--_value);
  }
  :host(:state(pressed)) .body {
    background: var(--_track);
    box-shadow: inset 0 0 0 2px var(--_value);
  }
  :host(:state(unreleased)) .body {
    box-shadow: inset 0 0 0 2px var(--_alarm);
  }
  .status.reserved {
    min-height: 36px;
  }
  .progress {
    position: absolute;
    inset: auto 0 0;
    height: 5px;
    background: var(--_value);
    animation: fill linear both;
  }
  @keyframes fill {
    from {
      width: 0;
    }
    to {
      width: 100%;
    }
  }
  .question {
    padding: 4px 4px 12px;
    max-width: 22em;
    font-weight: 600;
  }
  .answers {
    display: flex;
    flex-wrap: wrap;
    gap: 12px;
  }
  .answers > * {
    flex: 1 0 auto;
  }
  .answers :last-child {
    ${primaryButton}
  }
`;
