import { css } from 'lit';

export const selectStyles = css`
  :host {
    min-width: min(176px, 100%);
  }
  .body {
    touch-action: manipulation;
  }
  .segments {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    padding: 2px;
    border: 1px solid var(--_line);
    border-radius: 8px;
    background: var(--_surface);
  }
  .segments .option {
    flex: 1 1 auto;
    justify-content: center;
    min-width: 64px;
    font-weight: 600;
    text-align: center;
  }
  .radio .option {
    padding: 0 8px;
    background: none;
    color: inherit;
  }
  .radio .option::before {
    content: '';
    flex: none;
    box-sizing: border-box;
    width: 22px;
    height: 22px;
    border: 2px solid var(--_line);
    border-radius: 50%;
  }
  .radio .confirmed::before {
    border-color: var(--_value);
    background: var(--_value);
    box-shadow: inset 0 0 0 3px var(--_surface);
  }
  .radio .option.requested {
    outline-color: var(--_value);
  }
  .option[role='radio']:focus-visible {
    box-shadow:
      0 0 0 2px var(--_surface),
      0 0 0 4px var(--_value);
    z-index: 1;
  }
  .option[role='radio']:focus-visible:not(.requested) {
    outline: none;
  }
  .dropdown {
    justify-content: space-between;
    border: 1px solid var(--_line);
    border-radius: 6px;
    background: var(--_surface);
    font-weight: 600;
  }
  .dropdown::after {
    content: '';
    flex: none;
    width: 8px;
    height: 8px;
    margin-top: -4px;
    border: solid;
    border-width: 0 2px 2px 0;
    rotate: 45deg;
  }
  :host(:state(pending)) .dropdown {
    border: 1px dashed var(--_value);
  }
  [popover] {
    min-width: 176px;
    padding: 4px;
  }
`;
